package mote.editor;

import java.util.List;
import mote.app.AppServices;
import mote.spi.Plugin;

/** A test plug-in, with the vendor "acme", that provides one module type. */
public record SingleTypePlugin(Class<? extends Record> type) implements Plugin {
    static AppServices servicesWith(Class<? extends Record> type) {
        AppServices plain = AppServices.load("");
        return new AppServices(
                plain.schema().with(new SingleTypePlugin(type)), plain.codec(), plain.shares(), List.of());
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
