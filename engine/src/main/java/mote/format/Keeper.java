package mote.format;

import java.util.HashMap;
import java.util.Map;
import mote.json.Address;
import mote.json.Json;
import mote.schema.Leftovers;

/** Collects the {@link Leftovers} of one record while it is read. */
final class Keeper {
    private final Address owner;
    private final Map<Address, Json.Members> unknown = new HashMap<>();
    private final Map<Address, Leftovers.Spelling> spellings = new HashMap<>();

    Keeper(Address owner) {
        this.owner = owner;
    }

    void keepUnknown(Address object, Json.Members keys) {
        unknown.put(object.after(owner), keys);
    }

    void keepSpelling(Address value, Json canonical, Json original) {
        spellings.put(value.after(owner), new Leftovers.Spelling(canonical, original));
    }

    Leftovers leftovers() {
        return new Leftovers(unknown, spellings);
    }
}
