/** The editor and the command line. It exports nothing for others to use. */
module mote.editor {
    requires atlantafx.base;
    requires com.dd.plist;
    requires com.twelvemonkeys.imageio.core;
    requires com.twelvemonkeys.imageio.metadata;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires java.xml;
    requires javafx.controls;
    requires jcodec;
    requires jdk.management;
    requires mote.engine;
    requires mote.gl;
    requires mote.presets;
    requires org.commonmark;
    requires org.commonmark.ext.gfm.tables;
    requires org.commonmark.ext.heading.anchor;
    requires org.controlsfx.controls;
    requires org.joml;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.javafx;
    requires org.kordamp.ikonli.material2;
    requires org.lwjgl;
    requires org.lwjgl.assimp;
    requires org.lwjgl.egl;
    requires org.lwjgl.glfw.natives;
    requires org.lwjgl.stb;
    requires org.snakeyaml.engine;

    opens mote.bake.options to
            info.picocli;
    opens mote.cli to
            info.picocli;
}
