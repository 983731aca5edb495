package mote.interop.confetti.order;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.report.ExportReport;
import mote.interop.confetti.report.FeatureSupport;
import mote.interop.confetti.report.LossCategory;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.BlendMode;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.module.generator.Constant;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The draw order of one effect's emitters in Confetti, and what it leaves on the wrong side of a mesh. */
public final class DrawOrder {
    /**
     * The fraction of an emitter on the wrong side of meshes from which it shows, and from which it spoils the effect.
     */
    private static final double NOTICEABLE = 0.03;

    private static final double SEVERE = 0.15;

    /**
     * A fraction of all that the effect covers. Less than this on the wrong side is harmless, however much of its
     * emitter it is.
     */
    private static final double NEGLIGIBLE = 0.005;

    /** The weight of a wrong order between additive layers, which shifts their hue but loses no brightness. */
    private static final double ADDITIVE_WEIGHT = 0.15;

    /** The camera distance for a 2D project, in metres, so that lines of sight are nearly parallel. */
    private static final float FAR_AWAY = 1000;

    private final Project project;
    private final Vector3fc cameraPosition;
    private final List<DrawOrderItem> bottomUp = new ArrayList<>();
    private final Map<List<DrawOrderItem>, DrawOrderItem.Overlap> overlaps = new HashMap<>();

    /** The sprites that are to be written as meshes. */
    private final Set<Integer> quadEmitters = new HashSet<>();

    /** Starts with the authored order. */
    public DrawOrder(Project project) {
        this.project = project;
        cameraPosition = project.plane() == null
                ? JomlConversions.of(Viewpoint.of(project).position())
                : new Vector3f(0, 0, FAR_AWAY);
    }

    /** The excerpt holds what the effect uses. It is simulated only if it may have a mesh. */
    public static DrawOrder of(Project project, Project excerpt, int effectId, LoadedAssets assets) {
        DrawOrder order = new DrawOrder(project);
        if (excerpt.assets().particleEmitterDescriptors().stream()
                .anyMatch(emitter -> mayBeMesh(excerpt, emitter.value()))) {
            order.arrange(CoverageRecorder.of(excerpt, effectId, assets, order.cameraPosition));
        }
        return order;
    }

    /** Whether an emitter's sprites must be meshes, so as to lie over one. */
    public boolean needsQuads(int emitterId) {
        return quadEmitters.contains(emitterId);
    }

    /** Leaves an emitter under the meshes after all, because its quads would look worse. */
    public void withdrawQuads(int emitterId) {
        quadEmitters.remove(emitterId);
    }

    /** The layer for some of an emitter's particles, given their centre in the world. */
    public DrawLayer layerOf(Asset<Emitter> emitter, Vector3fc place) {
        Vector3f recorded = place.sub(cameraPosition, new Vector3f());
        return bottomUp.stream()
                .filter(item -> item.emitterId == emitter.id() && isPlacedByDepth(item))
                .min(Comparator.comparingDouble(item -> item.centre().distanceSquared(recorded)))
                .map(this::layerByDepth)
                .orElseGet(() ->
                        DrawLayer.of(project, emitter.id(), emitter.value().shading()));
    }

    /** Reports the sprites that became meshes, and what the order leaves on the wrong side of a mesh. */
    public void report(ExportReport report) {
        Map<Integer, Double> severe = misplacedFractions(
                mesh -> !mesh.hasManyParticles(),
                NEGLIGIBLE * bottomUp.stream().mapToDouble(DrawOrderItem::area).sum());
        misplacedFractions(_ -> true, 0).forEach((id, fraction) -> {
            ExportReport.EmitterReport emitterReport =
                    report.of(Asset.find(project.assets().particleEmitterDescriptors(), id)
                            .orElseThrow());
            String cause =
                    ", as Confetti has no depth and draws meshes over all else; move them apart, or change their draw order";
            if (severe.getOrDefault(id, 0.0) > SEVERE) {
                emitterReport.add(
                        AssetLibrary.EMITTERS,
                        id,
                        "shading/drawOrder",
                        FeatureSupport.visiblyWrong(
                                LossCategory.DRAW_ORDER, "much of it is on the wrong side of a mesh" + cause));
            } else if (fraction > NOTICEABLE) {
                emitterReport.approximate(
                        AssetLibrary.EMITTERS,
                        id,
                        "shading/drawOrder",
                        LossCategory.DRAW_ORDER,
                        "a little of it is on the wrong side of a mesh" + cause);
            }
            if (needsQuads(id)) {
                emitterReport.approximate(
                        AssetLibrary.EMITTERS,
                        id,
                        "renderConfiguration",
                        LossCategory.DRAW_ORDER,
                        "so that meshes do not hide it, it becomes a mesh too, which faces the project's camera");
            }
        });
    }

    /**
     * By emitter id, the fraction that is on the wrong side of the given meshes. An area below the minimum counts as
     * none.
     */
    private Map<Integer, Double> misplacedFractions(Predicate<DrawOrderItem> meshes, double min) {
        double opaqueArea = bottomUp.stream()
                .filter(DrawOrderItem::isOpaque)
                .mapToDouble(DrawOrderItem::area)
                .sum();
        Map<Integer, Double> fractions = new TreeMap<>();
        for (DrawOrderItem item : bottomUp) {
            double area = misplaced(item, meshes);
            fractions.merge(
                    item.emitterId,
                    (area < min ? 0 : area) / (item.isOpaque() ? opaqueArea : item.area()),
                    Double::sum);
        }
        return fractions;
    }

    private void arrange(List<DrawOrderItem> items) {
        items.stream()
                .filter(item -> !isPlacedByDepth(item))
                .sorted(Comparator.comparing(this::authoredLayer, DrawLayer.BOTTOM_UP))
                .forEachOrdered(bottomUp::add);
        items.stream()
                .filter(DrawOrder::isPlacedByDepth)
                .sorted(Comparator.comparingDouble(item -> -item.centre().length()))
                .forEachOrdered(part -> bottomUp.add(bestHeight(part), part));
        for (int height = 0; height < bottomUp.size(); height++) {
            DrawOrderItem sprite = bottomUp.get(height);
            if (!sprite.isMesh && sprite.emitter.renderConfiguration() instanceof RenderMode.Billboard) {
                double gain = bottomUp.subList(0, height).stream()
                        .filter(this::isDrawnAsMesh)
                        .mapToDouble(mesh -> wrongArea(sprite, mesh) - wrongArea(mesh, sprite))
                        .sum();
                if (gain > NOTICEABLE * sprite.area()) {
                    quadEmitters.add(sprite.emitterId);
                }
            }
        }
    }

    /**
     * The lowest position at which an opaque mesh causes the least error. The meshes already placed are farther away.
     */
    private int bestHeight(DrawOrderItem mesh) {
        int best = 0;
        double min = 0;
        double cost = 0;
        for (int height = 0; height < bottomUp.size(); height++) {
            DrawOrderItem passed = bottomUp.get(height);
            // Overlaps too small to be measured are settled by distance.
            cost += wrongArea(passed, mesh)
                    - wrongArea(mesh, passed)
                    - (isPlacedByDepth(passed) ? 1e-4 * mesh.area() : 0);
            if (cost < min) {
                min = cost;
                best = height + 1;
            }
        }
        return best;
    }

    /**
     * The area of an item that is on the wrong side of meshes. Between two translucent items, the hidden one counts it.
     */
    private double misplaced(DrawOrderItem item, Predicate<DrawOrderItem> meshes) {
        boolean hasPaths = !item.isMesh
                && (item.emitter.trailConfiguration() != null || item.emitter.ribbonConfiguration() != null);
        double area = 0;
        for (DrawOrderItem other : bottomUp) {
            if (other != item && isDrawnAsMesh(other) && meshes.test(other)) {
                boolean isOver = isDrawnAsMesh(item) && bottomUp.indexOf(item) > bottomUp.indexOf(other);
                double shown = isOver && other.isOpaque() && !item.isOpaque() ? wrongArea(other, item) : 0;
                double hidden = item.isOpaque() && !other.isOpaque() ? 0 : wrongArea(item, other);
                // A quad's trail stays under every mesh, and is taken to be half of what shows.
                area += !isOver ? hidden : hasPaths ? (shown + hidden) / 2 : shown;
            }
        }
        return area;
    }

    /** The area that is wrong if one item is drawn under another. */
    private double wrongArea(DrawOrderItem under, DrawOrderItem over) {
        boolean areAdditive =
                Stream.of(under, over).allMatch(item -> item.emitter.shading().blend() == BlendMode.ADDITIVE);
        return overlap(under, over).over() * (areAdditive ? ADDITIVE_WEIGHT : 1);
    }

    private DrawOrderItem.Overlap overlap(DrawOrderItem item, DrawOrderItem other) {
        DrawOrderItem.Overlap known = overlaps.get(List.of(other, item));
        return known != null
                ? known.reversed()
                : overlaps.computeIfAbsent(List.of(item, other), _ -> {
                    DrawOrderItem.Overlap depth = item.depthAgainst(other);
                    boolean isLater = DrawLayer.BOTTOM_UP.compare(authoredLayer(item), authoredLayer(other)) > 0;
                    boolean isTested = (isLater ? other : item).isOpaque()
                            && (isLater ? item : other).emitter.shading().depthTest();
                    return isTested
                            ? depth
                            : isLater
                                    ? new DrawOrderItem.Overlap(depth.total(), 0)
                                    : new DrawOrderItem.Overlap(0, depth.total());
                });
    }

    private DrawLayer layerByDepth(DrawOrderItem mesh) {
        int height = bottomUp.indexOf(mesh);
        DrawLayer above = bottomUp.stream()
                .skip(height)
                .filter(item -> !isPlacedByDepth(item))
                .findFirst()
                .map(this::authoredLayer)
                .orElse(new DrawLayer(0, Float.MAX_VALUE, 0, 0));
        return new DrawLayer(mesh.emitterId, above.order(), above.index(), height - bottomUp.size());
    }

    private DrawLayer authoredLayer(DrawOrderItem item) {
        return DrawLayer.of(project, item.emitterId, item.emitter.shading());
    }

    private boolean isDrawnAsMesh(DrawOrderItem item) {
        return item.isMesh || needsQuads(item.emitterId);
    }

    private static boolean isPlacedByDepth(DrawOrderItem item) {
        return item.isMesh && item.isOpaque();
    }

    /** A flat sprite becomes a mesh if it spins. */
    private static boolean mayBeMesh(Project project, Emitter emitter) {
        RenderMode render = emitter.renderConfiguration();
        return !DialectSelector.isConfetti(emitter)
                && (render instanceof RenderMode.Mesh
                        || render instanceof RenderMode.Parametric
                        || (CoverageRecorder.isFlat(emitter)
                                && Asset.find(project.assets().particleSpawners(), emitter.particleSpawnerId())
                                        .filter(spawner -> !spawner.value()
                                                .angularVelocityAttributeGenerator()
                                                .equals(new Constant<>(Vec3.ZERO)))
                                        .isPresent()));
    }
}
