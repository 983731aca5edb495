package mote.interop.importer.godot;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** A node of a scene, with the scenes that it instances put in their places. */
final class GodotNode {
    private final @Nullable GodotNode parent;
    private final String name;
    private final int depth;
    private final Map<String, Object> properties = new LinkedHashMap<>();
    private final Map<String, GodotNode> children = new LinkedHashMap<>();
    private String type = "";

    private GodotNode(@Nullable GodotNode parent, String name) {
        this.parent = parent;
        this.name = name;
        depth = parent == null ? 0 : parent.depth + 1;
        ImportLimits.checkDepth(depth);
    }

    /** Returns the root of a project's source. */
    static GodotNode load(GodotProject project, Losses losses) {
        GodotFile scene = project.source();
        GodotNode root = new GodotNode(
                null,
                scene.nodes().isEmpty()
                        ? ""
                        : scene.nodes().getFirst().heading().text("name", ""));
        new Loader(project, losses).fill(root, scene, 0);
        return root;
    }

    String name() {
        return name;
    }

    String type() {
        return type;
    }

    /** Returns its properties, none of them read yet. */
    Fields fields() {
        return new Fields("", properties);
    }

    /** Returns it and all below it, in the order in which they are drawn. */
    Stream<GodotNode> tree() {
        return Stream.concat(Stream.of(this), children.values().stream().flatMap(GodotNode::tree));
    }

    /** Returns it and its ancestors. */
    Stream<GodotNode> upward() {
        return Stream.iterate(this, Objects::nonNull, node -> node.parent);
    }

    Optional<GodotNode> find(String path) {
        Optional<GodotNode> found = Optional.of(this);
        for (String step : path.split("/", -1)) {
            found = found.map(node -> switch (step) {
                case "." -> node;
                case ".." -> node.parent;
                default -> node.children.get(step);
            });
        }
        return found;
    }

    boolean isVisible() {
        return upward().allMatch(node -> node.fields().flag("visible", true));
    }

    /**
     * Returns where it is from the scene's root, in Mote's axes. A 2D node's pixels become metres, and its Y runs up.
     */
    Matrix4d transform(boolean is2D) {
        Matrix4d own = is2D ? transform2D() : transform3D();
        return parent == null
                ? own.setTranslation(0, 0, 0)
                : parent.transform(is2D).mul(own);
    }

    private Matrix4d transform2D() {
        Fields fields = fields();
        double[] position = GodotFile.numbers(fields, "position", 0, 0);
        double[] scale = GodotFile.numbers(fields, "scale", 1, 1);
        // A 3D ancestor's rotation is a vector.
        double angle = properties.get("rotation") instanceof GodotFile.Numbers ? 0 : fields.number("rotation", 0);
        return new Matrix4d()
                .translate(position[0] * ProjectBuilder.PIXEL, -position[1] * ProjectBuilder.PIXEL, 0)
                .rotateZ(-angle)
                .scale(scale[0], scale[1], 1);
    }

    /** The file has the basis row by row, and then the origin. */
    private Matrix4d transform3D() {
        Fields fields = fields();
        double[] at = GodotFile.numbers(fields, fields.has("translation") ? "translation" : "position", 0, 0, 0);
        double[] m = GodotFile.numbers(fields, "transform", 1, 0, 0, 0, 1, 0, 0, 0, 1, at[0], at[1], at[2]);
        return new Matrix4d(m[0], m[3], m[6], 0, m[1], m[4], m[7], 0, m[2], m[5], m[8], 0, m[9], m[10], m[11], 1);
    }

    private static final class Loader {
        private final GodotProject project;
        private final Losses losses;
        private int count;

        Loader(GodotProject project, Losses losses) {
            this.project = project;
            this.losses = losses;
        }

        /** A section without a type overrides the properties of a node that an instanced scene has made. */
        void fill(GodotNode root, GodotFile scene, int nesting) {
            ImportLimits.check(
                    nesting, ImportLimits.MAX_DEPTH, "scenes inside each other, or one that instances itself");
            for (GodotFile.Section section : scene.nodes()) {
                ImportLimits.check(++count, ImportLimits.MAX_OBJECTS, "nodes");
                Fields heading = section.heading();
                String name = heading.text("name", "");
                // The parent is missing if it is in a model or a scene that is not read.
                GodotNode parent = root.find(heading.text("parent", ".")).orElse(root);
                GodotNode node = heading.has("parent")
                        ? parent.children.computeIfAbsent(name, _ -> new GodotNode(parent, name))
                        : root;
                if (heading.value("instance").orElse(null) instanceof GodotFile.Reference instance) {
                    instanced(instance).ifPresent(inner -> fill(node, inner, nesting + 1));
                }
                node.type = heading.text("type", node.type);
                node.properties.putAll(section.properties());
            }
        }

        private Optional<GodotFile> instanced(GodotFile.Reference instance) {
            String path = instance.file()
                    .section(instance)
                    .map(section -> section.heading().text("path", ""))
                    .orElse("");
            if (!path.endsWith(".tscn") && !path.endsWith(".scn")) {
                return Optional.empty();
            }
            Optional<Path> file = project.find(instance.file(), path).filter(_ -> path.endsWith(".tscn"));
            if (file.isEmpty()) {
                losses.dropped(
                        Impact.MINOR,
                        "the instanced scene " + JsonWriter.quote(path),
                        "it is missing or binary, and may have particles");
            }
            return file.map(project::read);
        }
    }
}
