package mote.editor.model.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.base.file.FileVersion;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DefaultProjects;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.PostEditFixups;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ReferenceIndex;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.format.Diagnostic;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** The one place through which every edit goes. */
public final class Document {
    private final Schema schema;
    private final ObjectProperty<Project> project;
    private final ObjectProperty<UndoHistory> history;
    private final ObjectProperty<DocumentLocation> location;
    private final ObjectProperty<LoadedAssets> assets = new SimpleObjectProperty<>(LoadedAssets.NONE);
    private final ObjectProperty<@Nullable FileVersion> stamp = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Project> saved;
    private final BooleanProperty fileIsLost = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> modified;
    private final List<Runnable> onOpen = new ArrayList<>();
    private final List<Runnable> onSave = new ArrayList<>();
    private @Nullable OpenGesture gesture;
    private @Nullable ReferenceIndex references;

    /** Starts as a new, untitled project. */
    public Document(Schema schema) {
        this.schema = schema;
        Project starter = DefaultProjects.project();
        project = new SimpleObjectProperty<>(starter);
        saved = new SimpleObjectProperty<>(starter);
        history = new SimpleObjectProperty<>(UndoHistory.startingWith("New project", starter));
        location = new SimpleObjectProperty<>(DocumentLocation.unsaved("Untitled"));
        modified = Bindings.notEqual(project, saved).or(fileIsLost);
        stamp.subscribe(() -> fileIsLost.set(false));
    }

    public Schema schema() {
        return schema;
    }

    /** What views show, an unfinished gesture included. */
    public Project project() {
        return project.get();
    }

    public ObservableValue<Project> projectProperty() {
        return project;
    }

    public Node root() {
        return schema.root(project());
    }

    public ReferenceIndex references() {
        if (references == null) {
            references = ReferenceIndex.of(root());
        }
        return references;
    }

    public String titleOf(AssetKey asset) {
        return DisplayNames.of(asset, root());
    }

    public ObservableValue<UndoHistory> history() {
        return history;
    }

    public ObservableValue<DocumentLocation> location() {
        return location;
    }

    /** Whether no file holds the project as it is: it differs from what was opened or saved, or that file is lost. */
    public ObservableValue<Boolean> modified() {
        return modified;
    }

    /** The version of its file that the designer knows of; null for a project that came from none. */
    public ObjectProperty<@Nullable FileVersion> stamp() {
        return stamp;
    }

    /** The file that was opened or last saved, which may be a Confetti file that Save will not replace. */
    public @Nullable Path sourceFile() {
        FileVersion known = stamp.get();
        return known == null ? location.get().file() : known.file();
    }

    /** Whether its file has since been deleted, or replaced by one that cannot be read. */
    public BooleanProperty fileIsLost() {
        return fileIsLost;
    }

    /** The decoded images and models. They follow an edit a moment later. */
    public ObjectProperty<LoadedAssets> assets() {
        return assets;
    }

    /** One undo step, unless it changes nothing. The name completes "Undo …". */
    public void edit(String name, Consumer<ProjectDraft> edit) {
        EditGesture whole = begin(name);
        whole.update(edit);
        whole.commit();
    }

    /** Any other edit, an undo or an opening commits the gesture first; after that it is ignored. */
    public EditGesture begin(String name) {
        settle();
        gesture = new OpenGesture(name);
        return gesture;
    }

    public void undo() {
        settle();
        goTo(history.get().position() - 1);
    }

    public void redo() {
        settle();
        goTo(history.get().position() + 1);
    }

    public void goTo(int step) {
        settle();
        history.set(history.get().at(step));
        show(history.get().current().project());
    }

    /** Replaces the project and forgets its history. */
    public void open(Project opened, LoadedAssets loaded, DocumentLocation from) {
        settle();
        location.set(from);
        stamp.set(null);
        assets.set(loaded);
        saved.set(opened);
        history.set(UndoHistory.startingWith("Open " + from.title(), opened));
        show(opened);
        List.copyOf(onOpen).forEach(Runnable::run);
    }

    /** Takes what the file now holds as one more step, so that undoing it brings back the edits that it replaces. */
    public void reload(Project onDisk, List<Diagnostic> warnings) {
        DocumentLocation was = location.get();
        settle();
        if (!onDisk.equals(project())) {
            history.set(history.get().then("Reload " + was.title(), onDisk));
            show(onDisk);
        }
        saved.set(onDisk);
        location.set(new DocumentLocation(was.title(), was.folder(), was.file(), warnings));
    }

    /** Whether this is the version that was last opened or saved. */
    public boolean wasSavedAs(Project version) {
        return version.equals(saved.get());
    }

    /** For a project that no file holds, at any step of its history. */
    public void markUnsaved() {
        saved.set(null);
    }

    /** Runs after another project has taken this one's place. */
    public void whenOpened(Runnable listener) {
        onOpen.add(listener);
    }

    /** The version that was written may be older than the one now shown. */
    public void markSaved(Project written, Path file) {
        saved.set(written);
        location.set(new DocumentLocation(
                String.valueOf(file.getFileName()), location.get().folder(), file, List.of()));
        onSave.forEach(Runnable::run);
    }

    public void whenSaved(Runnable listener) {
        onSave.add(listener);
    }

    private void settle() {
        if (gesture != null) {
            gesture.commit();
        }
    }

    private void show(Project next) {
        references = null;
        project.set(next);
    }

    private final class OpenGesture implements EditGesture {
        private final String name;
        private final Project start = project();
        /** Each update starts over, and must give what it adds the same ids as the last. */
        private final long idSeed = ThreadLocalRandom.current().nextLong();

        OpenGesture(String name) {
            this.name = name;
        }

        @Override
        public void update(Consumer<ProjectDraft> edit) {
            if (equals(gesture)) {
                ProjectDraft draft = new ProjectDraft(schema, start, idSeed);
                edit.accept(draft);
                PostEditFixups.apply(start, draft, assets.get());
                show(draft.project());
            }
        }

        @Override
        public void commit() {
            if (equals(gesture)) {
                gesture = null;
                if (!project().equals(start)) {
                    history.set(history.get().then(name, project()));
                }
            }
        }

        @Override
        public void cancel() {
            if (equals(gesture)) {
                gesture = null;
                show(start);
            }
        }
    }
}
