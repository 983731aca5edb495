package mote.editor.panel.inspector;

import java.util.Objects;
import java.util.Optional;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.kernel.schema.Node;
import mote.model.collision.Collider;
import mote.model.collision.GameCollider;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialNode;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.BillboardFacing;
import mote.model.project.DrawSettings;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.ExportTarget;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.model.project.Scenario;
import mote.model.project.SpriteSheet;
import mote.model.project.StageModel;
import mote.module.material.PatternNodes;

/** The properties that mean nothing where they are, or beside the values of their neighbours, and so get no row. */
final class InapplicableProperties {
    private InapplicableProperties() {}

    static boolean includes(Node property, Project project) {
        boolean isInEffect = property.address().startsWith(AssetLibrary.addressOf(AssetLibrary.EFFECTS));
        String key = Objects.requireNonNull(property.field()).key();
        boolean hasNoBones = project.assets().stageModels().isEmpty() && "".equals(property.value());
        return isOverridden(property)
                || (key.equals("socket") && hasNoBones)
                || switch (Objects.requireNonNull(property.parent()).value()) {
                    // An effect has no particle to inherit from, and a sub-emitter has no groups or sockets.
                    case EmitterLaunch _ ->
                        isInEffect
                                ? property.value() instanceof EmitterLaunch.Inherited
                                : LaunchGroupPicker.appliesTo(property) || key.equals("socket");
                    case StageModel model -> isIgnored(key, model);
                    case Scenario scenario -> key.equals("spacing") && scenario.copies() == 1;
                    case Scenario.Step step -> isIgnored(key, step.motion());
                    case EmitterLaunch.TimeRange timing -> isIgnored(key, timing, isInEffect);
                    case Collider collider -> key.equals("tieToWorld") && collider.solid() instanceof GameCollider;
                    case Emitter emitter -> isIgnored(key, emitter, project);
                    case RenderMode.Sprite sprite -> isIgnored(key, sprite, project);
                    case SpriteSheet sheet -> isIgnored(key, sheet);
                    case ExportTarget _ -> key.equals("flareIsOff") && !DialectPropertyFilter.involvesConfetti(project);
                    case DrawSettings settings -> key.equals("sort") && !settings.orderMatters();
                    case Material material -> material.graph() != null && Material.ROWS.contains(key);
                    // Nodes and wires are edited on the graph's canvas.
                    case MaterialGraph _ -> true;
                    case MaterialNode node ->
                        isWired(property) || (node instanceof PatternNodes.Shape shape && isIgnored(key, shape.kind()));
                    case null, default -> false;
                };
    }

    private static boolean isWired(Node property) {
        Node entry =
                Objects.requireNonNull(Objects.requireNonNull(property.parent()).parent());
        int id = ((MaterialGraph.Entry) Objects.requireNonNull(entry.value())).id();
        return Objects.requireNonNull(Objects.requireNonNull(entry.parent()).parent())
                                .value()
                        instanceof MaterialGraph graph
                && graph.wires().stream()
                        .anyMatch(wire -> wire.to() == id
                                && wire.input().equals(property.address().last()));
    }

    private static boolean isIgnored(String key, PatternNodes.Shape.Kind kind) {
        return kind != PatternNodes.Shape.Kind.STAR
                && (key.equals("innerRadius") || (key.equals("points") && kind != PatternNodes.Shape.Kind.POLYGON));
    }

    private static boolean isIgnored(String key, EmitterLaunch.TimeRange timing, boolean isInEffect) {
        boolean isOutro = isInEffect && timing.startOn() == EmitterLaunch.StartOn.STOP;
        return switch (key) {
            case "startOn", "prewarm" -> !isInEffect;
            case "trigger" -> !isInEffect || timing.startOn() != EmitterLaunch.StartOn.TRIGGER;
            case "loop" -> isOutro;
            case "untilStopped" -> isOutro || timing.loop();
            default -> false;
        };
    }

    private static boolean isIgnored(String key, Emitter emitter, Project project) {
        return switch (key) {
            case "dialect" -> !DialectPropertyFilter.involvesConfetti(project);
            case "maxDetailLevel" -> emitter.maxDetailLevel() == null && !hasDetailLevels(project);
            default -> false;
        };
    }

    private static boolean isIgnored(String key, RenderMode.Sprite sprite, Project project) {
        return switch (key) {
            case "axis" -> sprite.facing() != BillboardFacing.AXIS && sprite.facing() != BillboardFacing.FLAT;
            case "decalDepth" -> sprite.facing() != BillboardFacing.FLAT;
            case "stretch" -> sprite.facing() != BillboardFacing.VELOCITY;
            case "frameOverLife", "randomStartFrame", "blendFrames" ->
                Optional.ofNullable(sprite.spriteSheetId())
                        .flatMap(id -> Asset.find(project.assets().spriteSheetDescriptors(), id))
                        .filter(sheet -> sheet.value().frameCount() != 1)
                        .isEmpty();
            default -> false;
        };
    }

    private static boolean isIgnored(String key, StageModel model) {
        return switch (key) {
            case "animationSpeed", "loop" -> model.animation().isEmpty();
            case "travelRadius" -> model.travelSpeed() == 0;
            default -> false;
        };
    }

    private static boolean isIgnored(String key, Scenario.Motion motion) {
        return switch (key) {
            case "socket" -> motion != Scenario.Motion.NONE && !motion.fliesToTarget();
            case "speed" -> motion != Scenario.Motion.CIRCLE && !motion.fliesToTarget();
            case "height" -> motion != Scenario.Motion.ARC;
            case "radius" -> motion != Scenario.Motion.CIRCLE;
            default -> false;
        };
    }

    /** A frame's size also crops a single frame. */
    private static boolean isIgnored(String key, SpriteSheet sheet) {
        return sheet.frameCount() == 1
                && switch (key) {
                    case "rowFrameCount" -> sheet.rowFrameCount() == 1;
                    case "frameWidth", "frameHeight" -> sheet.frameWidth() == 0 && sheet.frameHeight() == 0;
                    case "animationSpeed", "motionVectors" -> true;
                    default -> false;
                };
    }

    private static boolean hasDetailLevels(Project project) {
        return project.assets().particleEffectDescriptors().stream()
                .anyMatch(effect -> !effect.value().detailLevels().isEmpty());
    }

    private static boolean isOverridden(Node property) {
        String by = Objects.requireNonNull(property.field()).overriddenBy();
        return !by.isEmpty()
                && Objects.requireNonNull(property.parent())
                        .child(by)
                        .map(Node::value)
                        .isPresent();
    }
}
