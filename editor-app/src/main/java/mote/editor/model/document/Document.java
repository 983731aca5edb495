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
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.PostEditFixups;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.editor.model.edit.ReferenceIndex;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.format.Diagnostic;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** The open project and its undo history. Every edit goes through this class. */
public final class Document {
    private final Schema schema;
    private final ObjectProperty<Project> project;
    private final ObjectProperty<UndoHistory> history;
    private final ObjectProperty<DocumentLocation> location;
    private final ObjectProperty<LoadedAssets> assets = new SimpleObjectProperty<>(LoadedAssets.NONE);
    private final ObjectProperty<@Nullable FileVersion> fileVersion = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Project> saved;
    private final BooleanProperty fileIsLost = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> modified;
    private final List<Runnable> onOpen = new ArrayList<>();
    private final List<Runnable> onReload = new ArrayList<>();
    private final List<Runnable> onSave = new ArrayList<>();
    private @Nullable OpenGesture gesture;
    private @Nullable ReferenceIndex references;

    /** Starts as a new, untitled project. */
    public Document(Schema schema) {
        this.schema = schema;
        Project initial = ProjectTemplates.project();
        project = new SimpleObjectProperty<>(initial);
        saved = new SimpleObjectProperty<>(initial);
        history = new SimpleObjectProperty<>(UndoHistory.startingWith("New project", initial));
        location = new SimpleObjectProperty<>(DocumentLocation.unsaved("Untitled"));
        modified = Bindings.notEqual(project, saved).or(fileIsLost);
        fileVersion.subscribe(() -> fileIsLost.set(false));
    }

    public Schema schema() {
        return schema;
    }

    /** The project as views show it, including an unfinished gesture. */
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

    /** Whether there are unsaved changes: the project differs from what was opened or saved, or its file is lost. */
    public ObservableValue<Boolean> modified() {
        return modified;
    }

    /** The version of the file that was last read or written; null if the project did not come from a file. */
    public ObjectProperty<@Nullable FileVersion> fileVersion() {
        return fileVersion;
    }

    /** The file that was opened or last saved, which may be a Confetti file that Save will not replace. */
    public @Nullable Path sourceFile() {
        FileVersion known = fileVersion.get();
        return known == null ? location.get().file() : known.file();
    }

    /** Whether its file has since been deleted, or replaced by one that cannot be read. */
    public BooleanProperty fileIsLost() {
        return fileIsLost;
    }

    /** The decoded images and models. They are loaded in the background, shortly after an edit. */
    public ObjectProperty<LoadedAssets> assets() {
        return assets;
    }

    /** Applies an edit as one undo step, unless it changes nothing. The name completes "Undo …". */
    public void edit(String name, Consumer<ProjectDraft> edit) {
        EditInProgress whole = begin(name);
        whole.update(edit);
        whole.commit();
    }

    /** Starts a gesture. Any other edit, an undo or opening a project commits it, and later updates are ignored. */
    public EditInProgress begin(String name) {
        commitOpenGesture();
        gesture = new OpenGesture(name);
        return gesture;
    }

    public void undo() {
        commitOpenGesture();
        goTo(history.get().position() - 1);
    }

    public void redo() {
        commitOpenGesture();
        goTo(history.get().position() + 1);
    }

    public void goTo(int step) {
        commitOpenGesture();
        history.set(history.get().at(step));
        setProject(history.get().current().project());
    }

    /** Replaces the project and forgets its history. */
    public void open(Project opened, LoadedAssets loaded, DocumentLocation from) {
        commitOpenGesture();
        location.set(from);
        fileVersion.set(null);
        assets.set(loaded);
        saved.set(opened);
        history.set(UndoHistory.startingWith("Open " + from.title(), opened));
        setProject(opened);
        List.copyOf(onOpen).forEach(Runnable::run);
    }

    /**
     * Adds the file's current content as an undo step, so that undoing the reload restores the edits that it replaces.
     */
    public void reload(Project onDisk, List<Diagnostic> warnings) {
        DocumentLocation was = location.get();
        commitOpenGesture();
        if (!onDisk.equals(project())) {
            history.set(history.get().then("Reload " + was.title(), onDisk));
            setProject(onDisk);
        }
        saved.set(onDisk);
        location.set(new DocumentLocation(was.title(), was.folder(), was.file(), warnings));
        onReload.forEach(Runnable::run);
    }

    /** Adds a listener that runs after the file has changed on disk, and been read again. */
    public void whenReloaded(Runnable listener) {
        onReload.add(listener);
    }

    /** Whether this is the version that was last opened or saved. */
    public boolean wasSavedAs(Project version) {
        return version.equals(saved.get());
    }

    /** Marks the project as unsaved at every step of its history. */
    public void markUnsaved() {
        saved.set(null);
    }

    /** Adds a listener that runs after another project is opened. */
    public void whenOpened(Runnable listener) {
        onOpen.add(listener);
    }

    /** Records a save. The version that was written may be older than the current one. */
    public void markSaved(Project written, Path file) {
        saved.set(written);
        location.set(new DocumentLocation(
                String.valueOf(file.getFileName()), location.get().folder(), file, List.of()));
        onSave.forEach(Runnable::run);
    }

    public void whenSaved(Runnable listener) {
        onSave.add(listener);
    }

    private void commitOpenGesture() {
        if (gesture != null) {
            gesture.commit();
        }
    }

    private void setProject(Project next) {
        references = null;
        project.set(next);
    }

    private final class OpenGesture implements EditInProgress {
        private final String name;
        private final Project start = project();
        /** Each update starts from the beginning, and must give new assets the same ids as the previous update did. */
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
                setProject(draft.project());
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
                setProject(start);
            }
        }
    }
}
