package mote.editor.model.edit;

import java.util.Objects;
import mote.base.json.JsonPath;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.Project;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** Puts a copy of a value or a module of one project into a draft of the same or another. */
public final class ValuePaster {
    private final ProjectDraft draft;
    private final AssetCopier copier;

    public ValuePaster(Project source, ProjectDraft draft) {
        this.draft = draft;
        copier = new AssetCopier(source, draft);
    }

    /** Whether a value can replace another, or be added to it if that is a list. */
    public static boolean fits(Node value, Node target) {
        return value.value() != null && (replaces(value, target) || isElementOf(value, target));
    }

    /** The value must {@link #fits fit}. */
    public void paste(Node value, JsonPath address) {
        Node target = draft.node(address);
        JsonPath pasted = address;
        if (replaces(value, target)) {
            draft.set(address, converted(value, target));
        } else {
            pasted = draft.append(address, Objects.requireNonNull(value.value()));
        }
        copier.redirect(pasted);
    }

    private static boolean replaces(Node value, Node target) {
        return value.presentType().equals(target.presentType()) || (isColor(value) && isColor(target));
    }

    private static boolean isElementOf(Node value, Node target) {
        return target.value() != null
                && target.presentType() instanceof ValueType.ListOf(ValueType element)
                && element.equals(value.presentType());
    }

    private static boolean isColor(Node node) {
        return node.value() instanceof Rgba || node.value() instanceof Gradient.Rgb;
    }

    private static @Nullable Object converted(Node value, Node target) {
        return switch (value.value()) {
            case Rgba color
            when target.value() instanceof Gradient.Rgb -> new Gradient.Rgb(color.r(), color.g(), color.b());
            case Gradient.Rgb color
            when target.value() instanceof Rgba old -> new Rgba(color.r(), color.g(), color.b(), old.a());
            case null, default -> value.value();
        };
    }
}
