package mote.model.material;

/** What a wire carries. A number fits any input, and stands for a vector with all components equal. */
public enum PortType {
    NUMBER("a number"),
    VECTOR2("a UV or another pair"),
    VECTOR3("a colour or a vector"),
    /** All such ports of one node take the type of the widest wire into them. */
    ANY("anything");

    public final String description;

    PortType(String description) {
        this.description = description;
    }

    public boolean accepts(PortType wire) {
        return wire == NUMBER || wire == this || this == ANY;
    }
}
