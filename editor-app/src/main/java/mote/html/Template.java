package mote.html;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page's skeleton, with places such as <code>{{title}}</code>, and the style sheet of the same name. */
final class Template {
    private static final Pattern PLACE = Pattern.compile("\\{\\{(\\w+)}}");

    private Template() {}

    /**
     * Fills the places in one pass, so that nothing is looked for in a value.
     *
     * @param allowed the directives of its content security policy, which forbids all else
     * @param markup by place; any for the place "style" is added to the style sheet
     */
    static String fill(String name, String allowed, Map<String, String> markup) throws IOException {
        String style = "\n" + resource(name + ".css") + markup.getOrDefault("style", "");
        Map<String, String> all = new HashMap<>(markup);
        all.put("style", style);
        all.put(
                "policy",
                "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + hashOf(style) + "; " + allowed);
        return PLACE.matcher(resource(name + ".html"))
                .replaceAll(place -> Matcher.quoteReplacement(Objects.requireNonNull(all.get(place.group(1)))));
    }

    /** Its lines end as a browser reads them, whatever Git has made of them, so that its hash holds. */
    static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }

    /** Returns markup for a text, in an element or in an attribute with double quotes. */
    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Returns what lets an inline script or style sheet through a content security policy. */
    static String hashOf(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }
}
