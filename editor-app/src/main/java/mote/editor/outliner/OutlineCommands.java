package mote.editor.outliner;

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
import mote.editor.command.Command;
import mote.editor.command.Commands;
import mote.editor.control.Offer;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Copying;
import mote.editor.edit.Dialects;
import mote.editor.edit.Draft;
import mote.editor.edit.Groups;
import mote.editor.edit.Pick;
import mote.editor.edit.Starter;
import mote.editor.edit.Titles;
import mote.editor.studio.Imports;
import mote.editor.studio.Studio;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Project;
import mote.schema.Field;

/** Adding, copying, moving and deleting what is selected. They work whichever panel has the focus. */
final class OutlineCommands {
    static final String ADD_KIND = "Add a flash, beam, mesh or trail";

    final Command addEmitter;
    final Command addEffect;
    final Command addInner;
    final List<Command> addChild = new ArrayList<>();
    final List<Command> addKind = new ArrayList<>();
    final Command cut;
    final Command copy;
    final Command paste;
    final Command duplicate;
    final Command rename;
    final Command group;
    final Command delete;
    final Command switchOff;

    private final Studio studio;
    private final Document document;
    private final Selection selection;

    OutlineCommands(Studio studio, Runnable startRenaming, Consumer<List<Offer>> choose) {
        this.studio = studio;
        document = studio.document();
        selection = studio.selection();
        ObservableValue<Boolean> any = selection.picks().map(_ -> !picks().isEmpty());
        ObservableValue<Boolean> emitters =
                Bindings.createBooleanBinding(() -> !emitters().isEmpty(), selection.picks(), document.history());
        addEmitter = adding(
                        "Add an emitter",
                        draft -> intoPickedGroup(new Arrangement(draft).addEmitter(studio.effectOnShow(draft)), draft))
                .keys("Shortcut+Shift+A");
        addEffect = adding("Add an effect", draft -> new Arrangement(draft).addEffect());
        addInner = new Command("Add an inner effect…", () -> choose.accept(innerOffers()))
                .when(Bindings.createBooleanBinding(
                        () -> otherEffects().findAny().isPresent(),
                        document.projectProperty(),
                        studio.transport().effect()));
        Arrangement.triggers().forEach(trigger -> addChild.add(addChild(trigger)));
        Pick.ofFirstEffect(document.schema(), Starter.kinds()).forEach(kind -> addKind.add(addKind(kind)));
        cut = new Command("Cut", this::cut).keys("Shortcut+X").when(any);
        copy = new Command("Copy", this::copy).keys("Shortcut+C").when(any);
        paste = new Command("Paste", this::paste).keys("Shortcut+V");
        duplicate = new Command("Duplicate", () -> insert("Duplicate " + subject(), document.project(), picks()))
                .keys("Shortcut+D")
                .when(any);
        rename = new Command("Rename", startRenaming).keys("F2").when(any);
        group = new Command("Group the selection…", this::askGroup)
                .keys("Shortcut+G")
                .when(Bindings.createBooleanBinding(
                        () -> !groupable().isEmpty(), selection.picks(), document.history()));
        delete = new Command("Delete", () -> delete("Delete"))
                .keys("Delete", "Shortcut+Backspace")
                .when(any);
        switchOff =
                new Command("Switch off or on", this::switchOff).keys("Alt+M").when(emitters);

        addToMenus(studio.commands(), any, emitters);
    }

    void placeInside(AssetKey outer, AssetKey inner) {
        selection.make(
                "Place " + document.titleOf(inner) + " inside " + document.titleOf(outer),
                draft -> List.of(new Arrangement(draft)
                        .placeInside(draft.node(outer).address().then("innerEffects"), inner)));
    }

    private List<Offer> innerOffers() {
        AssetKey outer = AssetKey.effect(
                Objects.requireNonNull(studio.transport().effect().getValue()));
        return otherEffects()
                .map(inner -> Offer.of(document.titleOf(inner), () -> placeInside(outer, inner)))
                .toList();
    }

    /** Those that could go inside the one on show. */
    private Stream<AssetKey> otherEffects() {
        Integer outer = studio.transport().effect().getValue();
        return document.project().assets().particleEffectDescriptors().stream()
                .filter(effect -> outer != null && effect.id() != outer)
                .map(effect -> AssetKey.effect(effect.id()));
    }

    private void addToMenus(Commands commands, ObservableValue<Boolean> any, ObservableValue<Boolean> emitters) {
        commands.add("Edit", cut, copy, paste, duplicate, rename, group, delete);
        commands.add(
                "Edit",
                new Command(
                        "Delete unused parts and files",
                        () -> document.edit("Delete unused parts and files", Draft::deleteUnused)),
                new Command("Move up", () -> shift(-1))
                        .keys("Alt+Up")
                        .repeating()
                        .when(any),
                new Command("Move down", () -> shift(1))
                        .keys("Alt+Down")
                        .repeating()
                        .when(any));
        commands.add("Effect", addEmitter, addEffect, addInner);
        commands.add("Effect/" + ADD_KIND, addKind.toArray(Command[]::new));

        commands.add("Effect/Add a child emitter", addChild.toArray(Command[]::new));
        commands.add(
                "Effect",
                switchOff,
                new Command("Hide or show", () -> flip(studio.visibility().hidden()))
                        .keys("H")
                        .when(emitters),
                new Command("Solo", () -> flip(studio.visibility().soloed()))
                        .keys("S")
                        .when(emitters));
    }

    private Command adding(String name, Function<Draft, Pick> edit) {
        return new Command(name, () -> selection.make(name, edit.andThen(List::of)));
    }

    private Command addChild(Field trigger) {
        String name = "Add a child emitter " + trigger.label().toLowerCase(Locale.ROOT);
        return adding(
                        name,
                        draft -> new Arrangement(draft)
                                .addChild(selection.assets().getFirst(), trigger))
                .titled(new SimpleStringProperty(trigger.label()))
                .when(Bindings.createBooleanBinding(
                        () -> isFree(trigger), selection.picks(), document.projectProperty()));
    }

    private Command addKind(Pick kind) {
        String title = kind.asset().in(Starter.kinds()).orElseThrow().name();
        return adding(
                        "Add " + title,
                        draft -> intoPickedGroup(
                                new Copying(Starter.kinds(), draft, () -> studio.effectOnShow(draft))
                                        .of(List.of(kind))
                                        .getFirst(),
                                draft))
                .titled(new SimpleStringProperty(title));
    }

    private Pick intoPickedGroup(Pick added, Draft draft) {
        AssetKey effect = Objects.requireNonNull(added.launcher());
        selection.carriers().stream()
                .filter(carrier -> carrier.value() instanceof Effect.Group
                        && carrier.address().startsWith(effect.addressIn(draft.project())))
                .findFirst()
                .ifPresent(group -> Groups.join(draft, added, Titles.ofCarrier(group, draft.root())));
        return added;
    }

    private boolean isFree(Field trigger) {
        List<AssetKey> picked = selection.assets();
        return picked.size() == 1
                && picked.getFirst().in(document.project()).map(Asset::value).orElse(null) instanceof Emitter emitter
                && Dialects.of(picked, document.project()).has(trigger)
                && (emitter.spawnTriggerDescriptor() == null || trigger.get(emitter.spawnTriggerDescriptor()) == null);
    }

    private void cut() {
        copy();
        delete("Cut");
    }

    private void copy() {
        ClipboardContent content = new ClipboardContent();
        content.putString(Clipping.of(document, picks()));
        Clipboard.getSystemClipboard().setContent(content);
        studio.notice().set("Copied " + subject());
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        Clipping.read(document.schema(), text, document.origin().getValue().folder())
                .ifPresentOrElse(
                        clipping -> Imports.loadAll(
                                studio,
                                "what was copied",
                                clipping,
                                _ -> insert("Paste", clipping, Clipping.contents(document.schema(), clipping))),
                        () -> studio.notice().set("The clipboard holds no emitter or effect"));
    }

    private void insert(String name, Project source, List<Pick> picks) {
        selection.make(name, draft -> new Copying(source, draft, () -> studio.effectOnShow(draft)).of(picks));
    }

    private void askGroup() {
        List<Pick> members = groupable();
        String usual = Groups.freeName(Objects.requireNonNull(members.getFirst().launcher()), document.project());
        studio.prompts()
                .askText(
                        "Name the group",
                        usual,
                        "Group",
                        name -> document.edit(
                                "Group",
                                draft -> members.forEach(
                                        member -> Groups.join(draft, member, name.isEmpty() ? usual : name))));
    }

    /** A trigger's emitter goes where its parent does, and Confetti has no groups. */
    private List<Pick> groupable() {
        return selection.launches().stream()
                .map(launch -> Pick.ofLaunch(launch, document.project()))
                .filter(pick -> Objects.requireNonNull(pick.launcher()).isEffect()
                        && Dialects.of(List.of(pick.asset()), document.project())
                                .mote())
                .toList();
    }

    private void delete(String verb) {
        List<Pick> picks = picks();
        document.edit(verb + " " + subject(), draft -> new Arrangement(draft).delete(picks));
        selection.select(List.of());
    }

    private void shift(int places) {
        Pick pick = picks().getFirst();
        AssetKey launcher = pick.launcher();
        if (pick.asset().isEffect() && !pick.isCarrier()) {
            Address effect = pick.asset().addressIn(document.project());
            document.edit(
                    "Move " + subject(), draft -> draft.moveElement(effect, Integer.parseInt(effect.last()) + places));
        } else if (launcher != null && launcher.isEffect()) {
            int gap = Integer.parseInt(pick.within().last()) + (places > 0 ? places + 1 : places);
            selection.make(
                    "Move " + document.titleOf(pick.asset()),
                    draft -> List.of(new Arrangement(draft).move(pick, launcher, gap)));
        }
    }

    private void switchOff() {
        List<AssetKey> emitters = emitters();
        boolean on = emitters.stream()
                .noneMatch(
                        emitter -> emitter.in(document.project()).orElseThrow().enabled());
        document.edit(
                (on ? "Switch on " : "Switch off ") + subject(),
                draft -> emitters.forEach(emitter -> draft.set(emitter, "enabled", on)));
    }

    private void flip(Set<Integer> marked) {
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

    private List<Pick> picks() {
        return selection.picks().getValue().stream()
                .filter(pick -> pick.asset().isEmitter() || pick.asset().isEffect())
                .toList();
    }

    private String subject() {
        List<Pick> picks = picks();
        return picks.size() == 1 ? Titles.of(picks.getFirst(), document.root()) : picks.size() + " items";
    }
}
