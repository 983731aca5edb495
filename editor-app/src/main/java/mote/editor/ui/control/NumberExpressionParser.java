package mote.editor.ui.control;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses and prints the text of a number field: expressions with {@code + - * / ^} and brackets, and a point or a comma
 * for decimals.
 */
public final class NumberExpressionParser {
    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern RELATIVE = Pattern.compile("([*/]=?|[-+]=)(.*)");
    private static final int MAX_LENGTH = 200;

    private final String text;
    private int at;

    private NumberExpressionParser(String text) {
        this.text = text;
    }

    /**
     * Parses text into a function of the old value: {@code *2}, {@code /2}, {@code +=1}, {@code -=1} and {@code 130%}
     * are relative, and anything else replaces it. Empty unless the text is an expression with a finite result.
     */
    public static Optional<DoubleUnaryOperator> parse(String typed) {
        String text = typed.replaceAll("\\s", "").replace(',', '.').replace('−', '-');
        if (text.endsWith("%")) {
            text = text.matches("[\\d.]+%") ? "*" + text.substring(0, text.length() - 1) + "/100" : "";
        }
        Matcher relative = RELATIVE.matcher(text);
        char operator = relative.matches() ? text.charAt(0) : '=';
        NumberExpressionParser sum = new NumberExpressionParser(operator == '=' ? text : relative.group(2));
        double value = text.length() > MAX_LENGTH ? Double.NaN : sum.sum();
        if (!Double.isFinite(value) || sum.at < sum.text.length() || (operator == '/' && value == 0)) {
            return Optional.empty();
        }
        return Optional.of(
                switch (operator) {
                    case '*' -> old -> old * value;
                    case '/' -> old -> old / value;
                    case '+' -> old -> old + value;
                    case '-' -> old -> old - value;
                    default -> _ -> value;
                });
    }

    /**
     * Prints a value to a number of significant digits, with a point in every locale. Integer digits are never rounded
     * away.
     */
    public static String print(double value, int digits) {
        if (!Double.isFinite(value)) {
            return value > 0 ? "∞" : "−∞";
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int whole = exact.precision() - exact.scale();
        boolean extreme = value != 0 && (whole > 12 || whole < -6);
        BigDecimal rounded = exact.round(new MathContext(extreme ? digits : Math.max(digits, whole)))
                .stripTrailingZeros();
        return extreme ? rounded.toString() : rounded.toPlainString();
    }

    private double sum() {
        double value = product();
        while (true) {
            if (take('+')) {
                value += product();
            } else if (take('-')) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = signed();
        while (true) {
            if (take('*')) {
                value *= signed();
            } else if (take('/')) {
                value /= signed();
            } else {
                return value;
            }
        }
    }

    private double signed() {
        if (take('-')) {
            return 0 - signed();
        }
        double base = atom();
        return take('^') ? Math.pow(base, signed()) : base;
    }

    /** NaN stands for a syntax error, and propagates to the result. */
    private double atom() {
        take('+');
        if (take('(')) {
            double inner = sum();
            return take(')') ? inner : Double.NaN;
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            return Double.NaN;
        }
        at = number.end();
        return Double.parseDouble(number.group());
    }

    private boolean take(char wanted) {
        boolean there = at < text.length() && text.charAt(at) == wanted;
        at += there ? 1 : 0;
        return there;
    }
}
