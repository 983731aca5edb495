package mote.editor.model.edit;

import java.util.HashMap;
import java.util.Map;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.FileRef;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;

/**
 * Copies assets, with everything that they refer to, from a project into a draft of the same or another project. Assets
 * that the originals share are copied once. Images and models are reused.
 */
public final class AssetCopier {
    private final Project source;
    private final ProjectDraft draft;
    private final Map<AssetKey, AssetKey> copies = new HashMap<>();

    public AssetCopier(Project source, ProjectDraft draft) {
        this.source = source;
        this.draft = draft;
    }

    /** Returns the key of the copy. The asset must be in the source project. */
    public AssetKey copy(AssetKey original) {
        AssetKey known = copies.get(original);
        if (known != null) {
            return known;
        }
        Asset<?> asset = original.in(source).orElseThrow();
        if (asset.value() instanceof FileRef file) {
            return new AssetCreator(draft).file(original.list(), file.path());
        }
        String title = DisplayNames.of(original, draft.schema().root(source));
        String name = original.isPart()
                ? DisplayNames.forCopyOfPart(asset, original.list(), draft.root())
                : DisplayNames.unique(title, original.list(), draft.root());
        AssetKey copy = draft.addWithNewId(original.list(), asset);
        copies.put(original, copy);
        draft.set(copy, "name", name);
        redirect(draft.node(copy).address());

        asset.bindings().forEach(this::copyParameter);
        return copy;
    }

    boolean hasCopied(AssetKey original) {
        return copies.containsKey(original);
    }

    /**
     * Copies the bindings inside a value. They are stored on the enclosing asset, so copying the value alone misses
     * them.
     */
    public void copyBindings(Node original, JsonPath copy) {
        for (Node node : BindingLookup.bindingsWithin(original)) {
            ParameterBinding binding = BindingLookup.bindingIn(node);
            BindingLookup.propertyOf(node)
                    .map(Node::address)
                    .flatMap(property ->
                            draft.root().includingDisabled().find(copy.then(property.after(original.address()))))
                    .ifPresent(property -> {
                        copyParameter(binding);
                        BindingEdits.add(draft, property.address(), binding);
                    });
        }
    }

    private void copyParameter(ParameterBinding binding) {
        source.parameter(binding.parameter())
                .filter(parameter -> draft.project().parameter(parameter.name()).isEmpty())
                .ifPresent(parameter -> draft.append(JsonPath.parse("parameters"), parameter));
    }

    /** Makes the references in a value that came from the source point at copies. */
    public void redirect(JsonPath value) {
        for (Node reference : ReferenceIndex.in(draft.node(value).includingDisabled())) {
            AssetKey target = AssetKey.referredToBy(reference).orElseThrow();
            if (target.in(source).isPresent()) {
                int id = copy(target).id();
                draft.replace(draft.nodeIncludingDisabled(reference.address()).replace(id, Project.class));
            }
        }
    }
}
