package mote.interop.model;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.model.asset.ModelRig;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A model's nodes, the skin that they move, and its animations. Matrices are 16 floats in OpenGL's order.
 *
 * @param nodes parents first
 * @param joints the node of each mesh and, if it has animations, the bones
 * @param skin null if it has no animations
 */
@SuppressWarnings("ArrayRecordComponent") // Two loads of a file need not be equal.
public record Rig(List<Bone> nodes, List<Joint> joints, float @Nullable [] skin, List<Clip> clips)
        implements ModelRig, Serializable {
    /**
     * A node of the model's tree.
     *
     * @param parent its index; −1 for the root
     * @param rest its place in its parent, while no animation moves it
     */
    public record Bone(String name, int parent, float[] rest) implements Serializable {}

    /** A node that vertices follow, and the matrix that takes them into its space. */
    public record Joint(int node, float[] inverseBind) implements Serializable {}

    /** An animation. */
    public record Clip(String name, float seconds, List<Channel> channels) implements Serializable {}

    /** What an animation does to one node. Its rotations are quaternions. */
    public record Channel(int node, Track position, Track rotation, Track scale) implements Serializable {}

    /**
     * Keyframes, which may be none.
     *
     * @param times in seconds, ascending
     * @param values four floats for each
     * @param isStepped whether each value is held until the next
     */
    public record Track(float[] times, float[] values, boolean isStepped) implements Serializable {
        /** Leaves the vector as it is if there are no keyframes. */
        Vector4f sample(float time, boolean isRotation, Vector4f out) {
            if (times.length == 0) {
                return out;
            }
            int found = Arrays.binarySearch(times, time);
            int before = Math.max(found < 0 ? -found - 2 : found, 0);
            out.set(values[4 * before], values[4 * before + 1], values[4 * before + 2], values[4 * before + 3]);
            if (isStepped || before + 1 == times.length || !(time > times[before])) {
                return out;
            }
            int at = 4 * before + 4;
            float fraction = (time - times[before]) / (times[before + 1] - times[before]);
            if (!isRotation) {
                return out.lerp(new Vector4f(values[at], values[at + 1], values[at + 2], 0), fraction);
            }
            Quaternionf mixed = new Quaternionf(out.x, out.y, out.z, out.w)
                    .slerp(new Quaternionf(values[at], values[at + 1], values[at + 2], values[at + 3]), fraction);
            return out.set(mixed.x, mixed.y, mixed.z, mixed.w);
        }
    }

    /** Leaves out the nodes that Assimp inserts for an FBX's pivots, which no game has. */
    @Override
    public List<String> bones() {
        return nodes.stream()
                .map(Bone::name)
                .filter(name -> !name.isEmpty() && !name.contains("$AssimpFbx$"))
                .distinct()
                .toList();
    }

    @Override
    public List<String> animations() {
        return clips.stream().map(Clip::name).distinct().toList();
    }

    @Override
    public long byteCount() {
        long keyframes = clips.stream()
                .flatMap(clip -> clip.channels().stream())
                .flatMap(channel -> Stream.of(channel.position(), channel.rotation(), channel.scale()))
                .mapToLong(track -> track.times().length)
                .sum();
        return Float.BYTES * (5 * keyframes + (skin == null ? 0 : skin.length));
    }

    public Optional<Clip> clip(String name) {
        return clips.stream().filter(clip -> clip.name().equals(name)).findFirst();
    }

    /** Returns each node's place in the model at a time of an animation or, for null, at rest. */
    public List<Matrix4f> pose(@Nullable Clip clip, float time) {
        List<Matrix4f> pose =
                nodes.stream().map(node -> new Matrix4f().set(node.rest())).toList();
        for (Channel channel : clip == null ? List.<Channel>of() : clip.channels()) {
            Vector4f position = channel.position().sample(time, false, new Vector4f());
            Vector4f rotation = channel.rotation().sample(time, true, new Vector4f());
            Vector4f scale = channel.scale().sample(time, false, new Vector4f(1));
            pose.get(channel.node())
                    .translationRotateScale(
                            position.x,
                            position.y,
                            position.z,
                            rotation.x,
                            rotation.y,
                            rotation.z,
                            rotation.w,
                            scale.x,
                            scale.y,
                            scale.z);
        }
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i).parent() >= 0) {
                pose.get(i).mulLocal(pose.get(nodes.get(i).parent()));
            }
        }
        return pose;
    }
}
