package mote.editor;

import java.util.List;
import mote.host.Host;
import mote.spi.Plugin;

/** A plug-in of one type. */
record Acme(Class<? extends Record> type) implements Plugin {
    static Host hostWith(Class<? extends Record> type) {
        Host plain = Host.load("");
        return new Host(plain.schema().with(new Acme(type)), plain.codec(), plain.shares(), List.of());
    }

    @Override
    public String vendor() {
        return "acme";
    }

    @Override
    public List<Class<? extends Record>> types() {
        return List.of(type);
    }
}
