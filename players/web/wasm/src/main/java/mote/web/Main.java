package mote.web;

import java.util.List;
import java.util.Objects;

/** TeaVM's entry point. It compiles the exports of every class that it reaches from here. Nothing calls this. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Objects.requireNonNull(List.of(
                Transfer.class,
                LibraryLoader.class,
                SystemExports.class,
                EffectExports.class,
                ParameterExports.class,
                DrawExports.class,
                TraceExports.class));
    }
}
