package mote.interop.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The built-in character: a jointed figure 1.8 m tall, which faces along Z. It draws a sword only to swing it. */
public final class Mannequin {
    public static final String NAME = "mannequin";

    private static final Vec3 BODY = new Vec3(0.55f, 0.53f, 0.5f);
    private static final Vec3 JOINT = new Vec3(0.16f, 0.17f, 0.2f);
    private static final Vec3 STEEL = new Vec3(0.75f, 0.8f, 0.88f);
    private static final int SEGMENTS = 12;
    private static final int BANDS = 8;

    /** Too small to see. A bone of no size at all would have no direction. */
    private static final float SHEATHED = 1e-3f;

    private static final TriangleMesh MODEL = new Mannequin().build();

    private final List<Rig.Bone> bones = new ArrayList<>();
    private final List<float[]> vertices = new ArrayList<>();
    private final List<float[]> skin = new ArrayList<>();
    private final List<Matrix4f> restPose = new ArrayList<>();

    private Mannequin() {}

    public static TriangleMesh model() {
        return MODEL;
    }

    private TriangleMesh build() {
        int hips = bone("Hips", bone("Root", -1, 0, 0, 0), 0, 0.96f, 0);
        part(hips, BODY, 0, -0.01f, 0, 0.16f, 0.1f, 0.11f);
        int spine = bone("Spine", hips, 0, 0.1f, 0);
        part(spine, JOINT, 0, 0.04f, 0, 0.115f, 0.12f, 0.085f);
        int chest = bone("Chest", spine, 0, 0.18f, 0);
        part(chest, BODY, 0, 0.08f, 0, 0.18f, 0.17f, 0.115f);
        int head = bone("Head", chest, 0, 0.29f, 0);
        part(head, JOINT, 0, 0, 0, 0.042f, 0.07f, 0.042f);
        part(head, BODY, 0, 0.15f, 0.005f, 0.088f, 0.12f, 0.1f);
        part(head, JOINT, 0, 0.17f, 0.07f, 0.07f, 0.022f, 0.042f);
        addLimbs("Left", 1, hips, chest);
        addSword(addLimbs("Right", -1, hips, chest));

        List<Rig.Joint> joints = IntStream.range(0, bones.size())
                .mapToObj(node -> new Rig.Joint(node, new Matrix4f().get(new float[16])))
                .toList();
        return new TriangleMesh(
                MaterialBuilder.joined(vertices),
                null,
                new Rig(List.copyOf(bones), joints, MaterialBuilder.joined(skin), MannequinAnimations.of(bones)));
    }

    /** Returns the hand. */
    private int addLimbs(String side, float outward, int hips, int chest) {
        int thigh = limb(side + "Thigh", hips, 0.095f * outward, -0.05f, 0.42f, 0.076f);
        int foot = bone(side + "Foot", limb(side + "Shin", thigh, 0, -0.42f, 0.42f, 0.056f), 0, -0.42f, 0);
        part(foot, BODY, 0, -0.03f, 0.055f, 0.048f, 0.04f, 0.125f);
        int arm = limb(side + "Arm", chest, 0.215f * outward, 0.18f, 0.29f, 0.052f);
        int hand = bone(side + "Hand", limb(side + "Forearm", arm, 0, -0.29f, 0.26f, 0.042f), 0, -0.27f, 0);
        part(hand, JOINT, 0, -0.05f, 0, 0.032f, 0.065f, 0.048f);
        return hand;
    }

    /** Its blade runs along its Y axis. */
    private void addSword(int hand) {
        int sword = bone(
                "Sword",
                hand,
                new Matrix4f()
                        .translation(0, -0.06f, 0)
                        .rotateX((float) Math.PI / 2)
                        .scale(SHEATHED));
        part(sword, JOINT, 0, 0, 0, 0.018f, 0.11f, 0.018f);
        part(sword, JOINT, 0, 0.1f, 0, 0.1f, 0.016f, 0.022f);
        part(sword, STEEL, 0, 0.53f, 0, 0.032f, 0.47f, 0.009f);
        bone("SwordTip", sword, 0, 1, 0);
    }

    /** Adds a bone that hangs down from a ball joint. */
    private int limb(String name, int parent, float x, float y, float length, float radius) {
        int limb = bone(name, parent, x, y, 0);
        part(limb, JOINT, 0, 0, 0, 0.9f * radius, 0.9f * radius, 0.9f * radius);
        part(limb, BODY, 0, -length / 2, 0, radius, length / 2, radius);
        return limb;
    }

    private int bone(String name, int parent, float x, float y, float z) {
        return bone(name, parent, new Matrix4f().translation(x, y, z));
    }

    private int bone(String name, int parent, Matrix4f rest) {
        bones.add(new Rig.Bone(name, parent, rest.get(new float[16])));
        restPose.add(parent < 0 ? rest : rest.mulLocal(restPose.get(parent)));
        return bones.size() - 1;
    }

    /** Adds a blunt ellipsoid to a bone, by its centre and its radii. */
    private void part(int bone, Vec3 color, float x, float y, float z, float width, float height, float depth) {
        int[][] corners = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
        for (int quad = 0; quad < SEGMENTS * BANDS; quad++) {
            for (int[] corner : corners) {
                double around = 2 * Math.PI * (quad % SEGMENTS + corner[0]) / SEGMENTS;
                int band = quad / SEGMENTS + corner[1];
                float girth = (float) Math.sqrt(Math.abs(StrictMath.sin(Math.PI * band / BANDS)));
                Vector3f unit = new Vector3f(
                        girth * (float) StrictMath.sin(around),
                        (float) -StrictMath.cos(Math.PI * band / BANDS),
                        girth * (float) StrictMath.cos(around));
                Vector3f normal = new Vector3f(unit)
                        .mul(girth * girth, 0.5f, girth * girth)
                        .div(width, height, depth)
                        .normalize();
                Vector3f point = unit.mul(width, height, depth).add(x, y, z);
                skin.add(new float[] {point.x, point.y, point.z, normal.x, normal.y, normal.z, bone, 0, 0, 0, 1, 0, 0, 0
                });
                restPose.get(bone).transformPosition(point);
                restPose.get(bone).transformDirection(normal).normalize();
                vertices.add(new float[] {
                    point.x, point.y, point.z, normal.x, normal.y, normal.z, 0, 0, color.x(), color.y(), color.z()
                });
            }
        }
    }
}
