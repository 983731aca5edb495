package mote.editor.studio;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import mote.editor.command.Commands;
import mote.editor.control.Prompts;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.playback.Comparison;
import mote.editor.playback.Transport;
import mote.editor.playback.Visibility;
import mote.host.Host;

/**
 * All that the panels of one window share.
 *
 * @param notice the last thing worth telling the designer that needs no answer
 */
public record Studio(
        Host host,
        Document document,
        Selection selection,
        Transport transport,
        Visibility visibility,
        Comparison comparison,
        Losses losses,
        Commands commands,
        Prompts prompts,
        FileDialogs files,
        Settings settings,
        Chores chores,
        StringProperty notice) {

    public static Studio open(Host host, Settings settings, FileDialogs files) {
        Document document = new Document(host.schema());
        Chores chores = new Chores();
        return new Studio(
                host,
                document,
                new Selection(document),
                new Transport(document),
                new Visibility(document),
                new Comparison(document),
                new Losses(document, chores),
                new Commands(),
                new Prompts(),
                files,
                settings,
                chores,
                new SimpleStringProperty(""));
    }

    /** Where new emitters go. A project with no effect is given one. */
    public AssetKey effectOnShow(Draft draft) {
        return new Arrangement(draft).effectOrNew(transport.effect().getValue());
    }
}
