package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.project.AssetLibrary;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * One item of the selection. An emitter may be launched from several places, each with its own timing and transform, so
 * an item can name the launch. It can also be a <i>carrier</i>: a group or a nested effect, which moves the emitters in
 * it.
 *
 * @param launcher the effect or emitter that holds the launch; null for no particular launch
 * @param relativePath the launch's path relative to the launcher, or the carrier's relative to its effect
 */
public record SelectedItem(AssetKey asset, @Nullable AssetKey launcher, JsonPath relativePath) {

    public static SelectedItem of(AssetKey asset) {
        return new SelectedItem(asset, null, JsonPath.ROOT);
    }

    /** The item for an {@link EmitterLaunch} in a project. */
    public static SelectedItem ofLaunch(Node launch, Project project) {
        AssetKey launcher = AssetKey.containing(launch.address(), project).orElseThrow();
        int emitter = ((EmitterLaunch) Objects.requireNonNull(launch.value())).emitterDescriptorId();
        return new SelectedItem(
                AssetKey.emitter(emitter), launcher, launch.address().after(launcher.addressIn(project)));
    }

    /** The item for a group or a nested effect in a project. */
    public static SelectedItem ofCarrier(Node carrier, Project project) {
        AssetKey effect = AssetKey.containing(carrier.address(), project).orElseThrow();
        return new SelectedItem(effect, null, carrier.address().after(effect.addressIn(project)));
    }

    public boolean isCarrier() {
        return asset.isEffect() && !relativePath.isRoot();
    }

    /** The group or nested effect; empty for any other item, and once it has been deleted. */
    public Optional<Node> carrier(Node root) {
        return asset.nodeIn(root).filter(_ -> isCarrier()).flatMap(effect -> effect.find(relativePath));
    }

    public boolean isIn(Node root) {
        return (isCarrier() ? carrier(root) : asset.nodeIn(root)).isPresent();
    }

    /** The launches of a project's first effect; none if it has no effect. */
    public static List<SelectedItem> ofFirstEffect(Schema schema, Project project) {
        return schema
                .root(project)
                .find(AssetLibrary.addressOf(AssetLibrary.EFFECTS).then(0))
                .stream()
                .flatMap(effect -> launchesIn(effect).stream())
                .map(launch -> ofLaunch(launch, project))
                .toList();
    }

    /** The launches in an effect, or in an emitter's triggers, in order. */
    public static List<Node> launchesIn(Node asset) {
        List<Node> launches = new ArrayList<>();
        asset.walk(node -> {
            if (node.value() instanceof EmitterLaunch) {
                launches.add(node);
            }
        });
        return launches;
    }

    /** The selected launch if it still starts this emitter; otherwise the first launch that does. */
    public Optional<Node> launch(Node root, ReferenceIndex references) {
        Project project = Project.of(root);
        List<Node> launches = references.to(asset).stream()
                .map(reference -> Objects.requireNonNull(reference.parent()))
                .filter(parent -> parent.value() instanceof EmitterLaunch)
                .toList();
        return launches.stream()
                .filter(launch -> ofLaunch(launch, project).equals(this))
                .findFirst()
                .or(() -> launches.stream().findFirst());
    }
}
