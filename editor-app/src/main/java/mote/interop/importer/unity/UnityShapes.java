package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.source.Fields;
import mote.module.generator.AlongNormal;
import mote.module.generator.InDirection;
import mote.module.shape.random.BoxShape;
import mote.module.shape.random.CharacterSurface;
import mote.module.shape.random.FillMode;
import mote.module.shape.random.Hemisphere;
import mote.module.shape.random.LineShape;
import mote.module.shape.random.MeshSurface;
import mote.module.shape.random.PointShape;
import mote.module.shape.random.RandomCone;
import mote.module.shape.random.RandomSphere;
import mote.module.shape.random.Ring;
import mote.module.shape.random.Torus;
import mote.spi.Generator;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Imports where a system's particles start, and which way they leave. */
final class UnityShapes {
    /** {@code ParticleSystemShapeType}, in the order of its numbers. */
    private enum Kind {
        SPHERE,
        SPHERE_SHELL,
        HEMISPHERE,
        HEMISPHERE_SHELL,
        CONE,
        BOX,
        MESH,
        CONE_SHELL,
        CONE_VOLUME,
        CONE_VOLUME_SHELL,
        CIRCLE,
        CIRCLE_EDGE,
        EDGE,
        MESH_RENDERER,
        SKINNED_MESH_RENDERER,
        BOX_SHELL,
        BOX_EDGE,
        DONUT,
        RECTANGLE,
        SPRITE,
        SPRITE_RENDERER
    }

    private static final Set<Kind> HOLLOW = EnumSet.of(
            Kind.SPHERE_SHELL, Kind.HEMISPHERE_SHELL, Kind.CONE_SHELL, Kind.CONE_VOLUME_SHELL, Kind.CIRCLE_EDGE);
    private static final Set<Kind> BOXES = EnumSet.of(Kind.BOX, Kind.BOX_SHELL, Kind.BOX_EDGE, Kind.RECTANGLE);

    private final UnitySystem system;
    private final Fields module;
    private final Losses losses;
    private final Kind kind;
    private final double unit;

    private UnityShapes(UnitySystem system, Fields module) {
        this.system = system;
        this.module = module;
        losses = system.losses();
        kind = Kind.values()[Math.clamp(module.integer("type", 4), 0, Kind.values().length - 1)];
        unit = system.launch().meanScale(3);
    }

    static void apply(UnitySystem system, UnityAssets assets, ProjectBuilder project) {
        Generator<Float> speed = UnityValues.curve(system.initial(), "startSpeed", 5)
                .times(system.speedUnit())
                .generator();
        system.emitter()
                .start(
                        "linearVelocity",
                        system.module("Shape")
                                .map(module -> new UnityShapes(system, module).place(speed, assets, project))
                                .orElse(new AlongNormal(speed, 0, 0)));
    }

    /** Sets the shape, and returns the start velocity. */
    private Generator<Vec3> place(Generator<Float> speed, UnityAssets assets, ProjectBuilder project) {
        Vector3d scale = module.has("boxX") && BOXES.contains(kind)
                ? new Vector3d(module.number("boxX", 1), module.number("boxZ", 1), module.number("boxY", 1))
                : UnityValues.local(module, "m_Scale", 1);
        Vector3d uneven = unit > 0 ? system.launch().scale().div(unit, new Vector3d()) : new Vector3d(1);
        Quaterniond rotation = UnityValues.localRotation(
                UnityValues.vector(module, "m_Rotation", 0).mul(Math.toRadians(1)));
        Vector3d position =
                UnityValues.local(module, "m_Position", 0).mul(system.launch().scale());
        SpawnShape shape = BOXES.contains(kind)
                ? box(scale.mul(system.launch().scale(), new Vector3d()))
                : rounded(assets, project);
        system.emitter()
                .shape(new NodeTransform(position, rotation, BOXES.contains(kind) ? new Vector3d(1) : scale.mul(uneven))
                        .applyTo(shape));

        double random = Math.clamp(module.number("randomDirectionAmount", module.number("randomDirection", 0)), 0, 1);
        float spread = tidy(random < 0.5 ? Math.toDegrees(Math.asin(random / (1 - random))) : 180 * random);
        losses.droppedUnless(module, "sphericalDirectionAmount", 0, Impact.MINOR);
        losses.droppedUnless(module, "randomPositionAmount", 0, Impact.MINOR);
        losses.droppedUnless(module, "alignToDirection", 0, Impact.MINOR);
        if (UnityObject.idIn(module.part("m_Texture")) != 0) {
            losses.dropped(Impact.MINOR, "the shape's texture");
        }
        // Those of the shapes that are not in use.
        module.ignore(
                "angle|length|radius|radiusThickness|donutRadius|arc|box.*|placementMode|m_(Use)?Mesh.*|m_Skinned.*|m_Sprite.*|m_Texture.*");
        if (BOXES.contains(kind) || kind == Kind.EDGE) {
            Vector3d forward = kind == Kind.EDGE ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0);
            return new InDirection(vec(rotation.transform(forward)), speed, spread, false, 0);
        }
        return new AlongNormal(speed, spread, 0);
    }

    private SpawnShape box(Vector3d size) {
        if (kind == Kind.BOX_EDGE) {
            losses.approximated(Impact.MINOR, "a box's edges", "particles start all over its faces");
        }
        boolean isHollow = kind == Kind.BOX_SHELL || kind == Kind.BOX_EDGE;
        return new BoxShape(
                vec(size.absolute().mul(1, kind == Kind.RECTANGLE ? 0 : 1, 1)),
                isHollow ? FillMode.SURFACE : FillMode.VOLUME,
                0);
    }

    private SpawnShape rounded(UnityAssets assets, ProjectBuilder project) {
        float radius = tidy(Math.abs(swept("radius", 1, kind == Kind.EDGE)) * unit);
        float arc = tidy(Math.clamp(swept("arc", 360, kind != Kind.EDGE), 0, 360));
        double thickness = HOLLOW.contains(kind) ? 0 : Math.clamp(module.number("radiusThickness", 1), 0, 1);
        float angle = tidy(Math.clamp(module.number("angle", 25), 0, 89));
        return switch (kind) {
            case SPHERE, SPHERE_SHELL -> turnedToArc(new RandomSphere(radius, fill(thickness), arc, 0), arc);
            case HEMISPHERE, HEMISPHERE_SHELL -> turnedToArc(new Hemisphere(radius, fill(thickness), arc, 0), arc);
            case CONE, CONE_SHELL -> turnedToArc(new RandomCone(radius, angle, 0, fill(thickness), arc, 0), arc);
            case CONE_VOLUME, CONE_VOLUME_SHELL -> {
                double height = Math.abs(module.number("length", 5) * unit);
                yield turnedToArc(new RandomCone(radius, angle, tidy(height), fill(thickness), arc, 0), arc);
            }
            case CIRCLE, CIRCLE_EDGE -> turnedToArc(new Ring(radius, tidy(radius * thickness), arc, 0), arc);
            case DONUT ->
                turnedToArc(
                        new Torus(
                                radius,
                                tidy(Math.abs(module.number("donutRadius", 0.2) * unit)),
                                fill(thickness),
                                arc,
                                0),
                        arc);
            case EDGE -> new LineShape(vec(-radius, 0, 0), vec(radius, 0, 0), 360, 0);
            case MESH -> {
                if (module.integer("placementMode", 0) != 2) {
                    losses.approximated(
                            Impact.SLIGHT,
                            "spawning on a mesh's vertices or edges",
                            "particles start all over its faces");
                }
                UnityMeshes.Mesh mesh = UnityMeshes.read(module.part("m_Mesh"), assets, losses);
                yield new MeshSurface(project.model(mesh.name(), mesh.triangles()), tidy(unit), 0);
            }
            case SKINNED_MESH_RENDERER -> {
                losses.approximated(
                        Impact.MINOR,
                        "spawning on a skinned mesh",
                        "it is the character's surface, which the game supplies");
                yield new CharacterSurface(0, 0);
            }
            default -> {
                losses.dropped(Impact.MAJOR, "the shape of a mesh renderer or a sprite", "particles start at a point");
                yield new PointShape(0);
            }
        };
    }

    /** Reads a size that particles may also go along in order. */
    private double swept(String key, double absent, boolean isInUse) {
        if (!(module.value(key).orElse(null) instanceof Map<?, ?>)) {
            return module.number(key, absent);
        }
        Fields size = module.part(key);
        if (isInUse && (size.integer("mode", 0) != 0 || size.number("spread", 0) != 0)) {
            losses.approximated(
                    Impact.MINOR, "the mode or the spread of the shape's " + key, "particles start anywhere along it");
        }
        return size.number("value", absent);
    }

    private FillMode fill(double thickness) {
        if (thickness > 0 && thickness < 1) {
            losses.approximated(
                    Impact.SLIGHT, "Radius Thickness", thickness < 0.35 ? "the shape is hollow" : "the shape is solid");
        }
        return thickness < 0.35 ? FillMode.SURFACE : FillMode.VOLUME;
    }

    /** Both arcs start at +X, but Mote's then goes the other way. */
    private static SpawnShape turnedToArc(SpawnShape shape, float arc) {
        return new NodeTransform(new Vector3d(), new Quaterniond().rotateY(-Math.toRadians(arc % 360)), new Vector3d(1))
                .applyTo(shape);
    }
}
