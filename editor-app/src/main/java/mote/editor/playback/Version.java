package mote.editor.playback;

import mote.asset.Assets;
import mote.project.Project;

/** A project, with the images and models that it needs in order to play. */
public record Version(Project project, Assets assets) {}
