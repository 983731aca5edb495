/** The editor and the command line. It exports nothing for others to use. */
module mote.editor {
    requires info.picocli;
    requires jdk.management;
    requires mote.engine;
    requires mote.gl;
    requires mote.presets;
    requires org.joml;

    opens mote.cli to
            info.picocli;
}
