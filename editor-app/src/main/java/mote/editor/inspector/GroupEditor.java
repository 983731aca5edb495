package mote.editor.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.Region;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Groups;
import mote.project.Launch;
import mote.project.Project;
import mote.schema.Node;

/** Picks which of its effect's groups a launch moves with. */
final class GroupEditor extends ValueEditor {
    private static final String NONE = "None";
    private final Chooser chooser = new Chooser(this::offers);

    GroupEditor(Setting setting) {
        super(setting);
    }

    static boolean suits(Node property) {
        return Objects.requireNonNull(property.parent()).value() instanceof Launch
                && property.address().last().equals("group");
    }

    @Override
    public Region getEditor() {
        return chooser;
    }

    @Override
    public void setValue(Bundle values) {
        chooser.show(values.value().equals("") ? NONE : (String) values.value(), values.isMixed());
    }

    private List<Offer> offers() {
        Project project = setting.studio().document().project();
        AssetKey effect = AssetKey.around(getValue().first().address(), project).orElseThrow();
        List<Offer> offers = new ArrayList<>(List.of(offer(NONE, "")));
        Groups.namesIn(effect, project).forEach(name -> offers.add(offer(name, name)));
        offers.add(Offer.of("New group", () -> joinNew(effect)));
        return offers;
    }

    private Offer offer(String label, String name) {
        return Offer.of(label, () -> setting.setValue(name))
                .currentIf(name.equals(getValue().value()));
    }

    private void joinNew(AssetKey effect) {
        String name = Groups.freeName(effect, setting.studio().document().project());
        setting.edit("Group", getValue(), (draft, group) -> Groups.join(draft, effect, List.of(group.parent()), name));
    }
}
