package mote.editor.context;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import mote.app.AppServices;
import mote.editor.cost.PeakCosts;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.settings.EditorSettings;
import mote.editor.playback.ComparisonState;
import mote.editor.playback.EmitterVisibility;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.PromptOverlay;

/**
 * The state and services that all panels of one window share.
 *
 * @param costs known only while the viewport shows them, or the project has a budget
 * @param notice the message in the status bar
 */
public record EditorContext(
        AppServices services,
        Document document,
        Selection selection,
        PlaybackModel playback,
        ObjectProperty<PeakCosts> costs,
        EmitterVisibility visibility,
        ComparisonState comparison,
        ExportLossTracker losses,
        CommandRegistry commands,
        PromptOverlay prompts,
        FileDialogs files,
        EditorSettings settings,
        BackgroundTasks tasks,
        UserLibrary library,
        StringProperty notice) {

    public static EditorContext open(AppServices services, EditorSettings settings, FileDialogs files) {
        Document document = new Document(services.schema());
        BackgroundTasks tasks = new BackgroundTasks();
        PromptOverlay prompts = new PromptOverlay();
        return new EditorContext(
                services,
                document,
                new Selection(document),
                new PlaybackModel(document),
                new SimpleObjectProperty<>(PeakCosts.UNKNOWN),
                new EmitterVisibility(document),
                new ComparisonState(document),
                new ExportLossTracker(document, tasks),
                new CommandRegistry(),
                prompts,
                files,
                settings,
                tasks,
                new UserLibrary(
                        services,
                        settings.folder().resolve("library"),
                        tasks,
                        message -> prompts.showMessage("Cannot use your library", message)),
                new SimpleStringProperty(""));
    }

    /** Returns the same services for a panel that edits a scratch document. */
    public EditorContext on(Document scratch, Selection itsSelection) {
        return new EditorContext(
                services,
                scratch,
                itsSelection,
                playback,
                costs,
                visibility,
                comparison,
                losses,
                commands,
                prompts,
                files,
                settings,
                tasks,
                library,
                notice);
    }

    /** The current effect, to which new emitters are added. A project with no effect is given one. */
    public AssetKey currentEffect(ProjectDraft draft) {
        return new HierarchyEdits(draft).effectOrNew(playback.effect().getValue());
    }
}
