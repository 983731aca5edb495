package mote.editor.retouch;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import mote.curve.Gradient;
import mote.editor.control.Shade;
import mote.editor.edit.Additions;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Dialects;
import mote.editor.edit.Draft;
import mote.editor.edit.References;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Launch;
import mote.schema.Node;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Changes some emitters, the emitters that they start, and everything that those are made of. A part that is shared
 * with an emitter outside them is copied first, so that one stays as it is.
 */
public final class Retouch {
    private final Draft draft;
    private final Set<AssetKey> emitters = new LinkedHashSet<>();

    /** An effect among the assets stands for its emitters. */
    public Retouch(Draft draft, List<AssetKey> assets) {
        this.draft = draft;
        for (AssetKey asset : assets) {
            if (asset.isEmitter()) {
                emitters.add(asset);
            }
            emitters.addAll(Arrangement.descendants(asset, draft.root()));
        }
    }

    /** Turns every colour about the colour wheel, keeping how bright and how pale it is. */
    void shiftHue(double degrees) {
        change(node -> switch (node.value()) {
            case Rgba color -> turned(color, degrees);
            case Gradient.Rgb(float r, float g, float b) -> {
                Rgba color = turned(new Rgba(r, g, b, 1), degrees);
                yield new Gradient.Rgb(color.r(), color.g(), color.b());
            }
            case null, default -> node.value();
        });
    }

    /** The same motion, so many times as large and as fast. */
    public void scale(double size, double speed) {
        change(node -> {
            Dimension dimension = Dimension.of(node);
            float factor = (float) (Math.pow(size, dimension.length()) / Math.pow(speed, dimension.time()));
            return switch (node.value()) {
                case Float number -> (Object) (number * factor);
                case Vec3 vector -> vector.times(factor);
                case null, default -> node.value();
            };
        });
    }

    /** Gives the launches of the emitters new seeds, which re-rolls those emitters and no others. */
    void reroll() {
        Additions additions = new Additions(draft);
        emitters.stream()
                .flatMap(emitter -> launchesOf(emitter).stream())
                .forEach(launch -> additions.reseed(launch.address()));
    }

    List<AssetKey> confettiEmitters() {
        return emitters.stream()
                .filter(emitter ->
                        Dialects.of(List.of(emitter), draft.project()).confetti())
                .toList();
    }

    /** Modules are replaced by their {@link Equivalents}. The rest stay, for Confetti's all play in either dialect. */
    void convertToMote() {
        emitters.retainAll(confettiEmitters());
        change(Equivalents::of);
        for (AssetKey emitter : confettiEmitters()) {
            draft.set(emitter, "dialect", Dialect.MOTE);
            for (Node node : launchesOf(emitter)) {
                // Confetti runs an emitter for its delay as well as its duration.
                Launch.TimeRange timing = ((Launch) Objects.requireNonNull(node.value())).timeRange();
                draft.set(node.address().then("timeRange").then("duration"), timing.duration() + timing.spawnTime());
            }
        }
    }

    private void change(Function<Node, @Nullable Object> rule) {
        Set<Address> places = new LinkedHashSet<>();
        for (AssetKey emitter : emitters) {
            places.add(emitter.addressIn(draft.project()));
            launchesOf(emitter).stream()
                    .map(Node::address)
                    .filter(launch -> AssetKey.around(launch, draft.project())
                            .filter(emitters::contains)
                            .isEmpty())
                    .forEach(places::add);
        }
        References before = References.of(draft.root());
        Map<AssetKey, AssetKey> parts = new HashMap<>();
        for (Address place : places) {
            for (Node reference : References.in(draft.node(place))) {
                AssetKey.referredToBy(reference)
                        .filter(part ->
                                part.isPart() && part.in(draft.project()).isPresent())
                        .map(part -> parts.computeIfAbsent(
                                part, _ -> changePart(part, rule, isSharedOutside(part, places, before))))
                        .ifPresent(changed -> draft.set(reference.address(), changed.id()));
            }
            apply(rule, place);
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
        return draft.adopt(part.list(), changed);
    }

    private void apply(Function<Node, @Nullable Object> rule, Address place) {
        draft.node(place).walk(node -> {
            Object changed = rule.apply(node);
            if (!Objects.equals(changed, node.value())) {
                draft.set(node.address(), changed);
            }
        });
    }

    private static boolean isSharedOutside(AssetKey part, Set<Address> places, References references) {
        return references.to(part).stream()
                .anyMatch(reference -> places.stream().noneMatch(reference.address()::startsWith));
    }

    private List<Node> launchesOf(AssetKey emitter) {
        return References.of(draft.root()).to(emitter).stream()
                .map(reference -> Objects.requireNonNull(reference.parent()))
                .filter(parent -> parent.value() instanceof Launch)
                .toList();
    }

    private static Rgba turned(Rgba color, double degrees) {
        Shade shade = Shade.of(color);
        return shade.saturation() == 0 || degrees % 360 == 0
                ? color
                : shade.withHue((shade.hue() + degrees % 360 + 360) % 360).toRgba();
    }
}
