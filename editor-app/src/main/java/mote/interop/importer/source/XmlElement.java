package mote.interop.importer.source;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** An element of an XML file. No DTD, entity or other file that the text names is ever fetched. */
public record XmlElement(
        String name, Map<String, String> attributes, String text, List<XmlElement> children, int line) {
    /** Returns the root element. */
    public static XmlElement parse(String xml) {
        String text = xml.stripLeading();
        int skippedLines = (int) xml.substring(0, xml.length() - text.length())
                .chars()
                .filter(c -> c == '\n')
                .count();
        TreeBuilder builder = new TreeBuilder(skippedLines);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.newSAXParser().parse(new InputSource(new StringReader(text)), builder);
        } catch (SAXException | IOException e) {
            throw new InvalidSourceException(
                    "this is not valid XML: " + e.getMessage(),
                    e instanceof SAXParseException at ? Math.max(at.getLineNumber(), 1) + skippedLines : 0);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return builder.open.getFirst().children().getFirst();
    }

    private record OpenElement(
            Map<String, String> attributes, StringBuilder text, List<XmlElement> children, int line) {
        OpenElement(Map<String, String> attributes, int line) {
            this(attributes, new StringBuilder(), new ArrayList<>(), line);
        }
    }

    private static final class TreeBuilder extends DefaultHandler {
        private final Deque<OpenElement> open = new ArrayDeque<>(List.of(new OpenElement(Map.of(), 0)));
        private final int skippedLines;
        private Locator locator = new LocatorImpl();
        private int count;

        TreeBuilder(int skippedLines) {
            this.skippedLines = skippedLines;
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            ImportLimits.checkDepth(open.size());
            ImportLimits.check(++count, ImportLimits.MAX_OBJECTS, "elements");
            Map<String, String> byName = new LinkedHashMap<>();
            for (int i = 0; i < attributes.getLength(); i++) {
                byName.put(attributes.getQName(i), attributes.getValue(i));
            }
            open.push(new OpenElement(byName, locator.getLineNumber() + skippedLines));
        }

        @Override
        public void characters(char[] text, int start, int length) {
            open.getFirst().text().append(text, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            OpenElement ended = open.pop();
            open.getFirst()
                    .children()
                    .add(new XmlElement(
                            name, ended.attributes(), ended.text().toString().strip(), ended.children(), ended.line()));
        }
    }
}
