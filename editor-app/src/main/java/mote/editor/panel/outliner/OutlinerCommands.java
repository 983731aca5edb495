package mote.editor.panel.outliner;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import mote.base.json.JsonPath;
import mote.editor.context.AssetImport;
import mote.editor.context.ClipboardFormat;
import mote.editor.context.EditorContext;
import mote.editor.context.LibraryActions;
import mote.editor.context.UserLibrary;
import mote.editor.context.ValueClipboard;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.GroupEdits;
import mote.editor.model.edit.HierarchyCopier;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.editor.model.edit.SelectedItem;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.Field;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.Project;

/** The commands that add, copy, move and delete what is selected. They work whichever panel has the focus. */
final class OutlinerCommands {
    static final String ADD_FROM_TEMPLATE = "Add from a template";

    final Command addEmitter;
    final Command addEffect;
    final Command addNested;
    final List<Command> addSubEmitter = new ArrayList<>();
    final List<Command> addFromTemplate = new ArrayList<>();
    final Command addFromLibrary;
    final Command saveToLibrary;
    final Command cut;
    final Command copy;
    final Command paste;
    final Command duplicate;
    final Command rename;
    final Command group;
    final Command delete;
    final Command toggleEnabled;

    private final EditorContext context;
    private final Document document;
    private final Selection selection;

    OutlinerCommands(EditorContext context, Runnable startRenaming, Consumer<List<SearchItem>> choose) {
        this.context = context;
        document = context.document();
        selection = context.selection();
        ObservableValue<Boolean> any = selection.items().map(_ -> !items().isEmpty());
        ObservableValue<Boolean> anyRow = selection.items().map(_ -> !rows().isEmpty());
        ObservableValue<Boolean> emitters =
                Bindings.createBooleanBinding(() -> !emitters().isEmpty(), selection.items(), document.history());
        addEmitter = adding(
                        "Add an emitter",
                        draft -> intoSelectedGroup(
                                new HierarchyEdits(draft).addEmitter(context.currentEffect(draft)), draft))
                .keys("Shortcut+Shift+A");
        addEffect = adding("Add an effect", draft -> new HierarchyEdits(draft).addEffect());
        addNested = new Command("Add a nested effect…", () -> choose.accept(nestedEffectItems()))
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> otherEffects().findAny().isPresent(),
                        document.projectProperty(),
                        context.playback().effect()));
        HierarchyEdits.triggers().forEach(trigger -> addSubEmitter.add(addSubEmitter(trigger)));
        SelectedItem.ofFirstEffect(document.schema(), ProjectTemplates.emitterTemplates())
                .forEach(template -> addFromTemplate.add(addFromTemplate(template)));
        UserLibrary library = context.library();
        addFromLibrary = new Command("Add from my library…", () -> choose.accept(libraryItems()))
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> !library.entriesOf(Project.class).isEmpty(), library.entries()));
        saveToLibrary = new Command(LibraryActions.SAVE, this::saveToLibrary).enabledWhen(any);
        cut = new Command("Cut", this::cut).keys("Shortcut+X").enabledWhen(any);
        copy = new Command("Copy", this::copy).keys("Shortcut+C").enabledWhen(any);
        paste = new Command("Paste", this::paste).keys("Shortcut+V");
        duplicate = new Command("Duplicate", this::duplicate).keys("Shortcut+D").enabledWhen(anyRow);
        rename = new Command("Rename", startRenaming).keys("F2").enabledWhen(anyRow);
        group = new Command("Group the selection…", this::askGroup)
                .keys("Shortcut+G")
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> !groupable().isEmpty(), selection.items(), document.history()));
        delete = new Command("Delete", () -> delete("Delete", rows()))
                .keys("Delete", "Shortcut+Backspace")
                .enabledWhen(anyRow);
        toggleEnabled = new Command("Disable or enable", this::toggleEnabled)
                .keys("Alt+M")
                .enabledWhen(emitters);

        addToMenus(context.commands(), any, emitters);
        context.commands()
                .add(
                        "Edit",
                        saveToLibrary,
                        new Command(
                                        "Remove from my library…",
                                        () -> choose.accept(new LibraryActions(context).removalItems()))
                                .enabledWhen(Bindings.isNotEmpty(library.entries())));
    }

    void nest(AssetKey outer, AssetKey nested) {
        selection.editAndSelect(
                "Nest " + document.titleOf(nested) + " in " + document.titleOf(outer),
                draft -> List.of(new HierarchyEdits(draft)
                        .addNestedEffect(draft.node(outer).address().then("innerEffects"), nested)));
    }

    private List<SearchItem> nestedEffectItems() {
        AssetKey outer = AssetKey.effect(
                Objects.requireNonNull(context.playback().effect().getValue()));
        return otherEffects()
                .map(nested -> SearchItem.of(document.titleOf(nested), () -> nest(outer, nested)))
                .toList();
    }

    /** The effects that could be nested in the current one. */
    private Stream<AssetKey> otherEffects() {
        Integer outer = context.playback().effect().getValue();
        return document.project().assets().particleEffectDescriptors().stream()
                .filter(effect -> outer != null && effect.id() != outer)
                .map(effect -> AssetKey.effect(effect.id()));
    }

    private void addToMenus(CommandRegistry commands, ObservableValue<Boolean> any, ObservableValue<Boolean> emitters) {
        commands.add("Edit", cut, copy, paste, duplicate, rename, group, delete);
        commands.add(
                "Edit",
                new Command(
                        "Delete unused assets",
                        () -> document.edit("Delete unused assets", ProjectDraft::deleteUnused)),
                new Command("Move up", () -> shift(-1))
                        .keys("Alt+Up")
                        .repeating()
                        .enabledWhen(any),
                new Command("Move down", () -> shift(1))
                        .keys("Alt+Down")
                        .repeating()
                        .enabledWhen(any));
        commands.add("Effect", addEmitter, addEffect, addNested, addFromLibrary);
        commands.add("Effect/" + ADD_FROM_TEMPLATE, addFromTemplate.toArray(Command[]::new));

        commands.add("Effect/Add a sub-emitter", addSubEmitter.toArray(Command[]::new));
        commands.add(
                "Effect",
                toggleEnabled,
                new Command("Hide or show", () -> toggle(context.visibility().hidden()))
                        .keys("H")
                        .enabledWhen(emitters),
                new Command("Solo", () -> toggle(context.visibility().soloed()))
                        .keys("S")
                        .enabledWhen(emitters));
    }

    private Command adding(String name, Function<ProjectDraft, SelectedItem> edit) {
        return new Command(name, () -> selection.editAndSelect(name, edit.andThen(List::of)));
    }

    private Command addSubEmitter(Field trigger) {
        String name = "Add a sub-emitter " + trigger.label().toLowerCase(Locale.ROOT);
        return adding(
                        name,
                        draft -> new HierarchyEdits(draft)
                                .addSubEmitter(selection.assets().getFirst(), trigger))
                .titled(new SimpleStringProperty(trigger.label()))
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> isFree(trigger), selection.items(), document.projectProperty()));
    }

    private Command addFromTemplate(SelectedItem template) {
        String title = template.asset()
                .in(ProjectTemplates.emitterTemplates())
                .orElseThrow()
                .name();
        return adding(
                        "Add " + title,
                        draft -> intoSelectedGroup(
                                new HierarchyCopier(
                                                ProjectTemplates.emitterTemplates(),
                                                draft,
                                                () -> context.currentEffect(draft))
                                        .copy(List.of(template))
                                        .getFirst(),
                                draft))
                .titled(new SimpleStringProperty(title));
    }

    private SelectedItem intoSelectedGroup(SelectedItem added, ProjectDraft draft) {
        AssetKey effect = Objects.requireNonNull(added.launcher());
        selection.carriers().stream()
                .filter(carrier -> carrier.value() instanceof Effect.Group
                        && carrier.address().startsWith(effect.addressIn(draft.project())))
                .findFirst()
                .ifPresent(group -> GroupEdits.join(draft, added, DisplayNames.ofCarrier(group, draft.root())));
        return added;
    }

    private boolean isFree(Field trigger) {
        List<AssetKey> selected = selection.assets();
        return selected.size() == 1
                && selected.getFirst().in(document.project()).map(Asset::value).orElse(null) instanceof Emitter emitter
                && DialectPropertyFilter.of(selected, document.project()).has(trigger)
                && (emitter.spawnTriggerDescriptor() == null || trigger.get(emitter.spawnTriggerDescriptor()) == null);
    }

    private void duplicate() {
        if (!items().isEmpty()) {
            insert("Duplicate " + selectionName(), document.project(), items());
            return;
        }
        selection.editAndSelect(
                "Duplicate " + selectionName(),
                draft -> rows().stream()
                        .map(SelectedItem::asset)
                        .map(original -> {
                            AssetKey copy = draft.addWithNewId(
                                    original.list(),
                                    original.in(draft.project()).orElseThrow());
                            draft.set(
                                    copy,
                                    "name",
                                    DisplayNames.unique(document.titleOf(original), original.list(), draft.root()));
                            return SelectedItem.of(copy);
                        })
                        .toList());
    }

    private void cut() {
        copy();
        delete("Cut", items());
    }

    private void copy() {
        ClipboardContent content = new ClipboardContent();
        content.putString(ClipboardFormat.of(document, items()));
        Clipboard.getSystemClipboard().setContent(content);
        context.notice().set("Copied " + selectionName());
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        ClipboardFormat.read(
                        document.schema(), text, document.location().getValue().folder())
                .ifPresentOrElse(
                        copied -> loadAndInsert("Paste", copied),
                        () -> context.notice()
                                .set(
                                        ValueClipboard.hasValue()
                                                ? "The clipboard holds a value. Click the row to paste it into."
                                                : "The clipboard holds no emitter or effect"));
    }

    private void saveToLibrary() {
        new LibraryActions(context).save(selectionName(), ClipboardFormat.projectOf(document, items()));
    }

    private List<SearchItem> libraryItems() {
        return context.library().entriesOf(Project.class).stream()
                .map(entry -> SearchItem.of(
                        entry.name(),
                        () -> loadAndInsert(
                                "Add " + entry.name(),
                                ClipboardFormat.moved(
                                        document.schema(),
                                        (Project) entry.value(),
                                        context.library().folder(),
                                        document.location().getValue().folder()))))
                .toList();
    }

    private void loadAndInsert(String name, Project copied) {
        AssetImport.loadAll(
                context,
                "what is being added",
                copied,
                _ -> insert(name, copied, ClipboardFormat.contents(document.schema(), copied)));
    }

    private void insert(String name, Project source, List<SelectedItem> items) {
        selection.editAndSelect(
                name, draft -> new HierarchyCopier(source, draft, () -> context.currentEffect(draft)).copy(items));
    }

    private void askGroup() {
        List<SelectedItem> members = groupable();
        String defaultName =
                GroupEdits.uniqueName(Objects.requireNonNull(members.getFirst().launcher()), document.project());
        context.prompts()
                .askText(
                        "Name the group",
                        defaultName,
                        "Group",
                        name -> document.edit(
                                "Group",
                                draft -> members.forEach(member ->
                                        GroupEdits.join(draft, member, name.isEmpty() ? defaultName : name))));
    }

    /**
     * The selected launches that can be grouped. A sub-emitter goes where its parent does, and Confetti has no groups.
     */
    private List<SelectedItem> groupable() {
        return selection.launches().stream()
                .map(launch -> SelectedItem.ofLaunch(launch, document.project()))
                .filter(item -> Objects.requireNonNull(item.launcher()).isEffect()
                        && DialectPropertyFilter.of(List.of(item.asset()), document.project())
                                .mote())
                .toList();
    }

    private void delete(String verb, List<SelectedItem> items) {
        document.edit(verb + " " + selectionName(), draft -> new HierarchyEdits(draft).delete(items));
        selection.select(List.of());
    }

    private void shift(int offset) {
        SelectedItem item = items().getFirst();
        AssetKey launcher = item.launcher();
        if (item.asset().isEffect() && !item.isCarrier()) {
            JsonPath effect = item.asset().addressIn(document.project());
            document.edit(
                    "Move " + selectionName(),
                    draft -> draft.moveElement(effect, Integer.parseInt(effect.last()) + offset));
        } else if (launcher != null && launcher.isEffect()) {
            int index = Integer.parseInt(item.relativePath().last()) + (offset > 0 ? offset + 1 : offset);
            selection.editAndSelect(
                    "Move " + document.titleOf(item.asset()),
                    draft -> List.of(new HierarchyEdits(draft).move(item, launcher, index)));
        }
    }

    private void toggleEnabled() {
        List<AssetKey> emitters = emitters();
        boolean on = emitters.stream()
                .noneMatch(
                        emitter -> emitter.in(document.project()).orElseThrow().enabled());
        document.edit(
                (on ? "Enable " : "Disable ") + selectionName(),
                draft -> emitters.forEach(emitter -> draft.set(emitter, "enabled", on)));
    }

    private void toggle(Set<Integer> marked) {
        List<Integer> ids = emitters().stream().map(AssetKey::id).toList();
        if (marked.containsAll(ids)) {
            ids.forEach(marked::remove);
        } else {
            marked.addAll(ids);
        }
    }

    private List<AssetKey> emitters() {
        return selection.contents().stream()
                .filter(asset ->
                        asset.isEmitter() && asset.in(document.project()).isPresent())
                .toList();
    }

    private List<SelectedItem> items() {
        return selection.items().getValue().stream()
                .filter(item -> item.asset().isEmitter() || item.asset().isEffect())
                .toList();
    }

    /** Returns the same with the selected stage models and scenarios, which the clipboard does not take. */
    private List<SelectedItem> rows() {
        return Stream.concat(
                        items().stream(),
                        selection.items().getValue().stream()
                                .filter(item -> item.asset().isOnStage()))
                .toList();
    }

    private String selectionName() {
        List<SelectedItem> items = rows();
        return items.size() == 1 ? DisplayNames.of(items.getFirst(), document.root()) : items.size() + " items";
    }
}
