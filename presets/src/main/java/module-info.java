/** The built-in effects and textures. */
@SuppressWarnings("module") // The editor is built after this module.
module mote.presets {
    requires mote.engine;

    exports mote.preset to
            mote.editor;
    exports mote.preset.model to
            mote.editor;
    exports mote.preset.texture to
            mote.editor;
}
