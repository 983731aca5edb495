package mote.editor.ui.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mote.spi.Rgba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberEntryTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "2;2",
                "1,5;1.5",
                ".5;0.5",
                "2+3*4;14",
                "(2+3) * 4;20",
                "-2^2;-4",
                "1e3/8;125",
                "−3;-3",
                "2--1;3",
                "*2;20",
                "/4;2.5",
                "+=1;11",
                "-=1;9"
            })
    void expressionsAreEvaluatedWithAnOldValueOfTen(String typed, double expected) {
        assertThat(NumberExpressionParser.parse(typed).orElseThrow().applyAsDouble(10))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "abc",
                "1+",
                "(1",
                "1/0",
                "/0",
                "1.2.3",
                "1e999",
                "2x",
                "9^9^9^9",
                "9^999999999",
                "1+1e999999999",
                "()",
                "."
            })
    void nonsenseIsRefused(String typed) {
        assertThat(NumberExpressionParser.parse(typed)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"9.81,9.81", "0.333333,0.3333", "123456.7,123457", "1000,1000", "0,0", "1e30,1E+30"})
    void numbersArePrintedShort(double value, String expected) {
        assertThat(NumberExpressionParser.print(value, 4)).isEqualTo(expected);
    }

    @Test
    void aScrubIgnoresAShakyClickKeepsToItsRangeAndComesBackExactly() {
        NumberDrag scrub = new NumberDrag(NumberFieldSpec.ANY.within(0, 1), 0.5, 100);

        assertThat(scrub.to(102, 1)).isEmpty();
        assertThat(scrub.to(120, 1).orElseThrow().apply(0.5)).isCloseTo(0.7, within(1e-9));
        assertThat(scrub.to(900, 1).orElseThrow().apply(0.5)).isEqualTo(1);
        assertThat(scrub.to(100, 1).orElseThrow().apply(0.5)).isEqualTo(0.5);
    }

    @Test
    void aBrightColourSurvivesBeingTakenApart() {
        HdrColor hdrColor = HdrColor.of(new Rgba(6, 3, 0, 0.5f));

        assertThat(hdrColor.intensity()).isEqualTo(6);
        assertThat(hdrColor.hex()).isEqualTo("#FFBC00");
        assertThat(hdrColor.toRgba().g()).isCloseTo(3, within(1e-4f));
        assertThat(hdrColor.withHex("00f").orElseThrow().toRgba()).isEqualTo(new Rgba(0, 0, 6, 0.5f));
        assertThat(hdrColor.withHex("blue")).isEmpty();
    }
}
