package mote.editor.playback;

import java.util.Map;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;

/**
 * A project, with the images and models that it needs in order to play.
 *
 * @param origins maps its emitter ids to the document's, where they differ
 */
public record PlayableProject(Project project, LoadedAssets assets, Map<Integer, Integer> origins) {
    public PlayableProject(Project project, LoadedAssets assets) {
        this(project, assets, Map.of());
    }
}
