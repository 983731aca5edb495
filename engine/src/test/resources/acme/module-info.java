module acme {
    requires mote.engine;

    exports acme to mote.engine;

    provides mote.spi.Plugin with acme.Acme;
}
