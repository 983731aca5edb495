package mote.editor.action.adjust;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ReferenceIndex;
import mote.editor.ui.control.HdrColor;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.DialectRules;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Adjusts some emitters, their sub-emitters and all their parts. A part that is shared with any other emitter is copied
 * first, so that the other emitter does not change.
 */
public final class EmitterAdjuster {
    private final ProjectDraft draft;
    private final Set<AssetKey> emitters = new LinkedHashSet<>();

    /** An effect among the assets stands for its emitters. */
    public EmitterAdjuster(ProjectDraft draft, List<AssetKey> assets) {
        this.draft = draft;
        for (AssetKey asset : assets) {
            if (asset.isEmitter()) {
                emitters.add(asset);
            }
            emitters.addAll(HierarchyEdits.descendants(asset, draft.root()));
        }
    }

    /**
     * Rotates the hue of every colour, and multiplies its saturation. Brightness multiplies only the colours that
     * particles are spawned with, or it would count again in each gradient.
     */
    void adjustColors(double degrees, double saturation, double brightness) {
        change(node -> {
            float light = node.address().steps().contains("colorAttributeGenerator") ? (float) brightness : 1;
            return switch (node.value()) {
                case Rgba color -> adjusted(color, degrees, saturation, light);
                case Gradient.Rgb(float r, float g, float b) -> {
                    Rgba color = adjusted(new Rgba(r, g, b, 1), degrees, saturation, light);
                    yield new Gradient.Rgb(color.r(), color.g(), color.b());
                }
                case null, default -> node.value();
            };
        });
    }

    /** Scales the size and the speed, keeping the shape of the motion. */
    public void scale(double size, double speed) {
        change(node -> {
            PhysicalDimension dimension = PhysicalDimension.of(node);
            float factor = (float) (Math.pow(size, dimension.length()) / Math.pow(speed, dimension.time()));
            return switch (node.value()) {
                case Float number -> (Object) (number * factor);
                case Vec3 vector -> vector.times(factor);
                case null, default -> node.value();
            };
        });
    }

    /** Gives the emitters' launches new seeds, which changes those emitters and no others. */
    void reseed() {
        AssetCreator creator = new AssetCreator(draft);
        emitters.stream()
                .flatMap(emitter -> launchesOf(emitter).stream())
                .forEach(launch -> creator.reseed(launch.address()));
    }

    List<AssetKey> confettiEmitters() {
        return emitters.stream()
                .filter(emitter -> DialectPropertyFilter.of(List.of(emitter), draft.project())
                        .confetti())
                .toList();
    }

    /**
     * Replaces modules by their {@link DialectConversion}. The rest stay, since Confetti's modules play in either
     * dialect.
     */
    void convertToMote() {
        emitters.retainAll(confettiEmitters());
        change(DialectConversion::of);
        for (AssetKey emitter : confettiEmitters()) {
            DialectRules before =
                    ((Emitter) emitter.in(draft.project()).orElseThrow().value()).rules();
            draft.set(emitter, "dialect", DialectSelector.NATIVE);
            for (Node node : launchesOf(emitter)) {

                EmitterLaunch.TimeRange timing = ((EmitterLaunch) Objects.requireNonNull(node.value())).timeRange();
                draft.set(node.address().then("timeRange").then("duration"), (float) before.length(timing));
            }
        }
    }

    private void change(Function<Node, @Nullable Object> rule) {
        Set<JsonPath> paths = new LinkedHashSet<>();
        for (AssetKey emitter : emitters) {
            paths.add(emitter.addressIn(draft.project()));
            launchesOf(emitter).stream()
                    .map(Node::address)
                    .filter(launch -> AssetKey.containing(launch, draft.project())
                            .filter(emitters::contains)
                            .isEmpty())
                    .forEach(paths::add);
        }
        ReferenceIndex before = ReferenceIndex.of(draft.root());
        Map<AssetKey, AssetKey> parts = new HashMap<>();
        for (JsonPath path : paths) {
            for (Node reference : ReferenceIndex.in(draft.node(path))) {
                AssetKey.referredToBy(reference)
                        .filter(part ->
                                part.isPart() && part.in(draft.project()).isPresent())
                        .map(part -> parts.computeIfAbsent(
                                part, _ -> changePart(part, rule, isSharedOutside(part, paths, before))))
                        .ifPresent(changed -> draft.set(reference.address(), changed.id()));
            }
            apply(rule, path);
        }
    }

    /** Returns the part, or the copy of it that was changed instead. */
    private AssetKey changePart(AssetKey part, Function<Node, @Nullable Object> rule, boolean shared) {
        Asset<?> original = part.in(draft.project()).orElseThrow();
        apply(rule, part.addressIn(draft.project()));
        Asset<?> changed = part.in(draft.project()).orElseThrow();
        if (!shared || changed.equals(original)) {
            return part;
        }
        draft.set(part.addressIn(draft.project()), original);
        return draft.addWithNewId(part.list(), changed);
    }

    private void apply(Function<Node, @Nullable Object> rule, JsonPath path) {
        draft.node(path).walk(node -> {
            Object changed = rule.apply(node);
            if (!Objects.equals(changed, node.value())) {
                draft.set(node.address(), changed);
            }
        });
    }

    private static boolean isSharedOutside(AssetKey part, Set<JsonPath> paths, ReferenceIndex references) {
        return references.to(part).stream()
                .anyMatch(reference -> paths.stream().noneMatch(reference.address()::startsWith));
    }

    private List<Node> launchesOf(AssetKey emitter) {
        return ReferenceIndex.of(draft.root()).to(emitter).stream()
                .map(reference -> Objects.requireNonNull(reference.parent()))
                .filter(parent -> parent.value() instanceof EmitterLaunch)
                .toList();
    }

    private static Rgba adjusted(Rgba color, double degrees, double saturation, float light) {
        HdrColor picked = HdrColor.of(color);
        Rgba shifted = picked.saturation() == 0 || (degrees % 360 == 0 && saturation == 1)
                ? color
                : picked.withHue((picked.hue() + degrees % 360 + 360) % 360)
                        .withSaturationAndBrightness(Math.min(picked.saturation() * saturation, 1), picked.brightness())
                        .toRgba();
        return new Rgba(shifted.r() * light, shifted.g() * light, shifted.b() * light, shifted.a());
    }
}
