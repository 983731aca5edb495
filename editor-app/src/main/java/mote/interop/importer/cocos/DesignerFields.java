package mote.interop.importer.cocos;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSData;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSString;
import com.dd.plist.PropertyListFormatException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;
import mote.interop.importer.source.SourceText;
import mote.interop.importer.source.XmlElement;

/** Reads both formats into the keys of a plist, in lower case, since tools differ in how they spell them. */
final class DesignerFields {
    private static final byte[] BINARY_PLIST = "bplist".getBytes(StandardCharsets.US_ASCII);

    private DesignerFields() {}

    static Fields ofPlist(byte[] bytes) {
        boolean isBinary = Arrays.mismatch(bytes, BINARY_PLIST) == BINARY_PLIST.length;
        return checked(isBinary ? ofBinaryPlist(bytes) : ofXmlPlist(XmlElement.parse(SourceText.decode(bytes))));
    }

    static Fields ofPex(String text) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (XmlElement element : XmlElement.parse(text).children()) {
            element.attributes().forEach((attribute, value) -> {
                String key = element.name().equals("texture")
                        ? Map.of("name", "textureFileName", "data", "textureImageData")
                                .getOrDefault(attribute, "texture" + attribute)
                        : element.name() + (attribute.equals("value") ? "" : attribute);
                values.put(key.toLowerCase(Locale.ROOT), new Scalar(value, element.line()));
            });
        }
        return checked(values);
    }

    private static Map<String, Object> ofXmlPlist(XmlElement root) {
        List<XmlElement> entries = root.children().isEmpty()
                ? List.of()
                : root.children().getFirst().children();
        Map<String, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i += 2) {
            XmlElement key = entries.get(i);
            if (!key.name().equals("key")
                    || i + 1 == entries.size()
                    || entries.get(i + 1).name().equals("key")) {
                throw new InvalidSourceException("expected a key and then its value", key.line());
            }
            XmlElement value = entries.get(i + 1);
            boolean isFlag = value.name().equals("true") || value.name().equals("false");
            values.put(
                    key.text().toLowerCase(Locale.ROOT),
                    new Scalar(isFlag ? value.name() : value.text(), value.line()));
        }
        return values;
    }

    /** Xcode turns plists into these when it builds a game. */
    private static Map<String, Object> ofBinaryPlist(byte[] bytes) {
        Map<String, Object> values = new LinkedHashMap<>();
        try {
            if (BinaryPropertyListParser.parse(bytes) instanceof NSDictionary dictionary) {
                dictionary.forEach((key, value) -> values.put(
                        key.toLowerCase(Locale.ROOT),
                        new Scalar(
                                switch (value) {
                                    case NSData data -> data.getBase64EncodedData();
                                    case NSNumber _, NSString _ -> value.toString();
                                    case null, default -> "";
                                },
                                0)));
            }
        } catch (PropertyListFormatException | IOException | RuntimeException | StackOverflowError _) {
            throw new InvalidSourceException("this binary plist is damaged, or nests too deep");
        }
        return values;
    }

    private static Fields checked(Map<String, Object> values) {
        if (!values.containsKey("maxparticles")) {
            throw new InvalidSourceException(
                    values.containsKey("frames")
                            ? "this plist describes a sprite sheet, not particles; import the one that Particle Designer or Cocos saved"
                            : "this is not a particle effect: it has no maxParticles");
        }
        return new Fields("", values);
    }
}
