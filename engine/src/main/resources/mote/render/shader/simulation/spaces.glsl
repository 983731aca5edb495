// The spaces in which modules' settings are given, as ModuleSpaces has them. The table's layout is GpuSpaceTable's.
uniform usamplerBuffer spaces;

const int EFFECT = 0, WORLD_DIRECTIONS = 1, WORLD = 2;

// Where the particle's effect is or, for a local-space particle, its emitter.
struct Placement {
    mat3 deform;
    mat3 undeform;
    vec4 positionAndScale;
    vec4 rotation;
    bool isLocal;
    bool isDeformed;
} ownPlacement;

struct Space {
    mat3 toSimulation;
    mat3 toModule;
    vec3 origin;
    float scale;
};

vec4 spaceFloats(int texel) {
    return uintBitsToFloat(texelFetch(spaces, texel));
}

vec4 instanceRotation() {
    return spaceFloats(7);
}

// The kind of space of a force or a motion that has a target, which depends on whether the game has set that.
int kindOfModule(int module) {
    return int(spaceFloats(8 + module).x);
}

// World-space particles are stored deformed, so that they stay where they are when the deformation changes.
void transformMotion(mat3 matrix) {
    if (ownPlacement.isDeformed && !ownPlacement.isLocal) {
        p.position = matrix * p.position;
        p.velocity = matrix * p.velocity;
        p.stepVelocity = matrix * p.stepVelocity;
    }
}

// Loads the placement of a particle that has just been loaded, and takes it to the space that it is simulated in.
void enterSimulation() {
    vec4 x = spaceFloats(0), y = spaceFloats(1), z = spaceFloats(2), inverseX = spaceFloats(3);
    int row = int(x.w) + int(y.w) * p.row;
    ownPlacement = Placement(
            mat3(x.xyz, y.xyz, z.xyz), mat3(inverseX.xyz, spaceFloats(4).xyz, spaceFloats(5).xyz),
            spaceFloats(row), spaceFloats(row + 1), z.w != 0.0, inverseX.w != 0.0);
    transformMotion(ownPlacement.undeform);
}

void leaveSimulation() {
    transformMotion(ownPlacement.deform);
}

Space spaceOf(vec4 positionAndScale, vec4 rotation) {
    mat3 turn = mat3(rotated(rotation, unitAlong(0)), rotated(rotation, UP), rotated(rotation, unitAlong(2)));
    float scale = positionAndScale.w;
    return Space(turn * scale, transpose(turn) * (scale == 0.0 ? 0.0 : 1.0 / scale), positionAndScale.xyz, abs(scale));
}

const Space SIMULATION = Space(mat3(1.0), mat3(1.0), vec3(0.0), 1.0);

Space spaceOf(int kind) {
    Space placed = spaceOf(ownPlacement.positionAndScale, ownPlacement.rotation);
    if (ownPlacement.isLocal) {
        return kind != WORLD
                ? SIMULATION
                : Space(placed.toModule * ownPlacement.undeform, ownPlacement.deform * placed.toSimulation,
                        placed.toModule * -placed.origin, placed.scale == 0.0 ? 0.0 : 1.0 / placed.scale);
    } else if (kind == EFFECT) {
        return placed;
    }
    float scale = kind == WORLD ? 1.0 : ownPlacement.positionAndScale.w / length(ownPlacement.undeform[1]);
    return Space(ownPlacement.undeform * scale, ownPlacement.deform * (scale == 0.0 ? 0.0 : 1.0 / scale), vec3(0.0), abs(scale));
}

Space instanceSpace() {
    return spaceOf(spaceFloats(6), instanceRotation());
}

// Particles that act on each other need one space, even if they belong to different nested effects.
Space neighborSpace() {
    return ownPlacement.isLocal ? SIMULATION : instanceSpace();
}

vec3 pointToModule(Space space, vec3 point) {
    return space.toModule * (point - space.origin);
}

// Shows the particle to a module in its space. Returns the position and the velocity that leaveSpace puts back.
mat2x3 enterSpace(Space space) {
    mat2x3 simulated = mat2x3(p.position, p.velocity);
    p.position = pointToModule(space, p.position);
    p.velocity = space.toModule * p.velocity;
    return simulated;
}

void leaveSpace(mat2x3 simulated) {
    p.position = simulated[0];
    p.velocity = simulated[1];
}
