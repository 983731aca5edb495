package mote.model.material;

/** A node that reads an image of its own. In its code, {@code {imageId}} is that image's index in the material. */
public interface ImageNode extends MaterialNode {
    int imageId();

    /** Whether the image holds sRGB colours, and not plain numbers. */
    boolean isColor();
}
