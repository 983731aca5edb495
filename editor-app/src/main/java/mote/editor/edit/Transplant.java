package mote.editor.edit;

import java.util.HashMap;
import java.util.Map;
import mote.format.Stash;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Binding;
import mote.project.FileRef;
import mote.project.Project;
import mote.schema.Node;

/**
 * Copies assets, with all that they refer to, from one project into a draft of the same or another. What the originals
 * shared, the copies share. Images and models are not doubled.
 */
public final class Transplant {
    private final Project source;
    private final Draft draft;
    private final Map<AssetKey, AssetKey> copies = new HashMap<>();

    public Transplant(Project source, Draft draft) {
        this.source = source;
        this.draft = draft;
    }

    /** The asset must be in the source. */
    public AssetKey copy(AssetKey original) {
        AssetKey known = copies.get(original);
        if (known != null) {
            return known;
        }
        Asset<?> asset = original.in(source).orElseThrow();
        if (asset.value() instanceof FileRef file) {
            return new Additions(draft).file(original.list(), file.path());
        }
        String title = Titles.of(original, draft.schema().root(source));
        String name = original.isPart()
                ? Titles.forCopyOfPart(asset, original.list(), draft.root())
                : Titles.free(title, original.list(), draft.root());
        AssetKey copy = draft.adopt(original.list(), asset);
        copies.put(original, copy);
        draft.set(copy, "name", name);
        redirect(draft.node(copy).address());
        copyStashed(original.addressIn(source), copy);
        asset.bindings().forEach(this::copyParameter);
        return copy;
    }

    boolean hasCopied(AssetKey original) {
        return copies.containsKey(original);
    }

    /** A binding is kept by the asset around its property, so a part that is copied alone has to bring it along. */
    void copyBindings(Node original, Address copy) {
        original.walk(node -> Following.bindingOf(node, source).ifPresent(binding -> {
            copyParameter(binding);
            Following.bind(
                    draft, copy.then(node.address().after(original.address())), binding.parameter(), binding.mode());
        }));
    }

    private void copyParameter(Binding binding) {
        source.parameter(binding.parameter())
                .filter(parameter -> draft.project().parameter(parameter.name()).isEmpty())
                .ifPresent(parameter -> draft.append(Address.parse("parameters"), parameter));
    }

    /**
     * The parts that the original has switched off are switched on in the copy for just as long as redirecting takes.
     */
    private void copyStashed(Address original, AssetKey copy) {
        Stash stash = new Stash(draft.schema());
        draft.schema().root(source).find(original).orElseThrow().walk(node -> {
            if (node.value() == null) {
                stash.bringBack(source, node.address()).ifPresent(whole -> {
                    Address part =
                            copy.addressIn(draft.project()).then(node.address().after(original));
                    draft.set(
                            part,
                            draft.schema()
                                    .root(whole)
                                    .find(node.address())
                                    .orElseThrow()
                                    .value());
                    redirect(part);
                    draft.replace(stash.putAside(draft.project(), part));
                });
            }
        });
    }

    /** Makes the references in a value that came from the source point at copies. */
    public void redirect(Address value) {
        for (Node reference : References.in(draft.node(value))) {
            AssetKey target = AssetKey.referredToBy(reference).orElseThrow();
            if (target.in(source).isPresent()) {
                draft.set(reference.address(), copy(target).id());
            }
        }
    }
}
