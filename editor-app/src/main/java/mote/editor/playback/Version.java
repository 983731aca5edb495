package mote.editor.playback;

import java.util.Map;
import mote.asset.Assets;
import mote.project.Project;

/**
 * A project, with the images and models that it needs in order to play.
 *
 * @param origins the ids of the document's emitters that its own stand for, where they differ
 */
public record Version(Project project, Assets assets, Map<Integer, Integer> origins) {
    public Version(Project project, Assets assets) {
        this(project, assets, Map.of());
    }
}
