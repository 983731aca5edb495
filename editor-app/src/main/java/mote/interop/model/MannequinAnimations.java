package mote.interop.model;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The {@link Mannequin}'s animations. A pose gives bones their pitch, yaw and roll in degrees; a negative pitch swings
 * a limb forward. The pose's {@link #LIFT} moves the hips up by its first number, in metres.
 */
final class MannequinAnimations {
    private static final int KEYS_PER_SECOND = 60;
    private static final String LIFT = "lift";
    private static final Vector3fc STRAIGHT = new Vector3f();

    private static final String STANDING =
            "LeftArm 3 0 7, RightArm 3 0 -7, LeftForearm -14 0 0, RightForearm -14 0 0, LeftThigh 0 0 3, RightThigh 0 0 -3";

    /** The left foot is ahead, and the knees are bent. */
    private static final String STANCE =
            "lift -0.06 0 0, LeftThigh -30 0 6, LeftShin 26 0 0, LeftFoot 4 0 0, RightThigh 8 0 -6, RightShin 26 0 0, RightFoot -30 0 0, LeftForearm -60 0 0, ";

    private static final String GUARD =
            STANCE + "LeftArm -10 0 20, RightArm -25 -10 -12, RightForearm -55 0 0, RightHand 30 0 0";
    private static final String WOUND_UP = STANCE
            + "Spine 0 -22 0, Chest -6 -28 0, Head 0 40 0, LeftArm -45 0 25, RightArm -125 -75 0, RightForearm -35 0 0, RightHand 55 0 0";
    private static final String SWUNG = STANCE
            + "Spine 10 22 0, Chest 8 28 0, Head -10 -40 0, LeftArm 30 0 30, RightArm -72 45 0, RightForearm -8 0 0, RightHand 75 0 0";
    private static final String GATHERING = STANCE
            + "Spine -4 -18 0, Chest 0 -22 0, Head 0 36 0, LeftArm -60 10 10, RightArm 20 0 -40, RightForearm -115 0 0";
    private static final String RELEASING = STANCE
            + "Spine 8 12 0, Chest 4 18 0, Head -8 -28 0, LeftArm 30 0 22, RightArm -100 -24 0, RightForearm -4 0 0, RightHand -45 0 0";

    private MannequinAnimations() {}

    static List<Rig.Clip> of(List<Rig.Bone> bones) {
        return List.of(
                clip("Idle", 3, bones, MannequinAnimations::idle),
                clip("Run", 0.7f, bones, MannequinAnimations::run),
                clip(
                        "Sword swing",
                        1.2f,
                        bones,
                        eased(Map.of(0.0, GUARD, 0.3, WOUND_UP, 0.5, SWUNG, 0.65, SWUNG, 1.0, GUARD))),
                clip(
                        "Cast",
                        1.5f,
                        bones,
                        eased(Map.of(
                                0.0, STANDING, 0.24, GATHERING, 1 / 3.0, RELEASING, 0.7, RELEASING, 1.0, STANDING))));
    }

    private static Map<String, Vector3fc> idle(double progress) {
        float breath = (float) StrictMath.sin(2 * Math.PI * progress);
        Map<String, Vector3fc> pose = parse(STANDING);
        pose.put("Chest", new Vector3f(1.5f * breath, 0, 0));
        pose.put("Head", new Vector3f(-breath, 3 * breath, 0));
        pose.put("LeftArm", new Vector3f(3, 0, 7 - 1.5f * breath));
        pose.put("RightArm", new Vector3f(3, 0, -7 + 1.5f * breath));
        return pose;
    }

    private static Map<String, Vector3fc> run(double progress) {
        Map<String, Vector3fc> pose = new HashMap<>();
        for (int outward : new int[] {1, -1}) {
            String side = outward > 0 ? "Left" : "Right";
            float ahead = outward * (float) StrictMath.sin(2 * Math.PI * progress);
            float lifted = outward * (float) StrictMath.cos(2 * Math.PI * progress + 0.5);
            pose.put(side + "Thigh", new Vector3f(-18 - 38 * ahead, 0, 0));
            pose.put(side + "Shin", new Vector3f(58 + 42 * lifted, 0, 0));
            pose.put(side + "Foot", new Vector3f(-5 - 15 * ahead, 0, 0));
            pose.put(side + "Arm", new Vector3f(5 + 42 * ahead, 0, 9 * outward));
            pose.put(side + "Forearm", new Vector3f(-85 + 15 * ahead, 0, 0));
        }
        float stride = (float) StrictMath.sin(2 * Math.PI * progress);
        pose.put(LIFT, new Vector3f(0.06f * stride * stride - 0.04f, 0, 0));
        pose.put("Spine", new Vector3f(12, 0, 0));
        pose.put("Chest", new Vector3f(0, 12 * stride, 0));
        pose.put("Head", new Vector3f(-8, -10 * stride, 0));
        return pose;
    }

    /** Eases from pose to pose. Their times are fractions of the animation, from 0 to 1. */
    private static DoubleFunction<Map<String, Vector3fc>> eased(Map<Double, String> poses) {
        NavigableMap<Double, Map<String, Vector3fc>> keys = new TreeMap<>();
        poses.forEach((time, pose) -> keys.put(time, parse(pose)));
        return progress -> {
            Map.Entry<Double, Map<String, Vector3fc>> from =
                    Objects.requireNonNull(keys.floorEntry(Math.min(progress, 0.999)));
            Map.Entry<Double, Map<String, Vector3fc>> to = Objects.requireNonNull(keys.higherEntry(from.getKey()));
            float t = (float) ((progress - from.getKey()) / (to.getKey() - from.getKey()));
            return Stream.concat(from.getValue().keySet().stream(), to.getValue().keySet().stream())
                    .distinct()
                    .collect(Collectors.toMap(
                            bone -> bone,
                            bone -> from.getValue()
                                    .getOrDefault(bone, STRAIGHT)
                                    .lerp(
                                            to.getValue().getOrDefault(bone, STRAIGHT),
                                            t * t * (3 - 2 * t),
                                            new Vector3f())));
        };
    }

    private static Map<String, Vector3fc> parse(String pose) {
        Map<String, Vector3fc> angles = new HashMap<>();
        for (String entry : pose.split(", ", -1)) {
            String[] words = entry.split(" ", -1);
            angles.put(
                    words[0],
                    new Vector3f(Float.parseFloat(words[1]), Float.parseFloat(words[2]), Float.parseFloat(words[3])));
        }
        return angles;
    }

    private static Rig.Clip clip(
            String name, float seconds, List<Rig.Bone> bones, DoubleFunction<Map<String, Vector3fc>> poseAt) {
        int last = Math.round(seconds * KEYS_PER_SECOND);
        float[] times = new float[last + 1];
        List<Map<String, Vector3fc>> poses = new ArrayList<>();
        for (int key = 0; key <= last; key++) {
            times[key] = seconds * key / last;
            poses.add(poseAt.apply((double) key / last));
        }
        List<Rig.Channel> channels = IntStream.range(0, bones.size())
                .filter(node -> !bones.get(node).name().equals("Sword") || name.equals("Sword swing"))
                .mapToObj(node -> channel(node, bones.get(node), times, poses))
                .toList();
        return new Rig.Clip(name, seconds, channels);
    }

    /** It has no keyframes for the scale, and so gives the bone its full size. */
    private static Rig.Channel channel(int node, Rig.Bone bone, float[] times, List<Map<String, Vector3fc>> poses) {
        Matrix4f rest = new Matrix4f().set(bone.rest());
        FloatBuffer positions = FloatBuffer.allocate(4 * times.length);
        FloatBuffer rotations = FloatBuffer.allocate(4 * times.length);
        for (Map<String, Vector3fc> pose : poses) {
            float lift = bone.name().equals("Hips")
                    ? pose.getOrDefault(LIFT, STRAIGHT).x()
                    : 0;
            positions.put(rest.m30()).put(rest.m31() + lift).put(rest.m32()).put(0);
            Vector3f angles = pose.getOrDefault(bone.name(), STRAIGHT).mul((float) Math.PI / 180, new Vector3f());
            Quaternionf turn = rest.getUnnormalizedRotation(new Quaternionf()).rotateYXZ(angles.y, angles.x, angles.z);
            rotations.put(turn.x).put(turn.y).put(turn.z).put(turn.w);
        }
        return new Rig.Channel(
                node,
                new Rig.Track(times, positions.array(), false),
                new Rig.Track(times, rotations.array(), false),
                new Rig.Track(new float[0], new float[0], false));
    }
}
