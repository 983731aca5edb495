package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.Collection;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.Scalar;

/** Records the losses of one emitter, or of the whole file. */
public record Losses(String emitter, Collection<ImportLoss> all) {
    public void approximated(Impact impact, String feature, String how) {
        note(impact, feature + " is approximated: " + how);
    }

    public void dropped(Impact impact, String feature) {
        note(impact, feature + " is dropped");
    }

    public void dropped(Impact impact, String feature, String consequence) {
        note(impact, feature + " is dropped: " + consequence);
    }

    /** Reports a number or a flag as dropped, unless it has the value that does nothing. */
    public void droppedUnless(Fields fields, String key, double neutral, Impact impact) {
        if (tidy(fields.number(key, neutral)) != tidy(neutral)) {
            dropped(impact, fields.nameOf(key));
        }
    }

    /** Reports every field that the importer has neither read nor ruled out. */
    public void unread(Fields fields) {
        fields.unread()
                .forEachOrdered(name -> note(
                        Impact.UNKNOWN, "the field " + new Scalar(name, 0).quoted() + " is unknown, and is dropped"));
    }

    public void note(Impact impact, String message) {
        all.add(new ImportLoss(impact, emitter, message));
    }
}
