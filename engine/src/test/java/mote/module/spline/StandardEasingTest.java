package mote.module.spline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StandardEasingTest {
    @Test
    void easeInBounceHasConfettisBug() {
        assertThat(StandardEasing.EASE_IN_BOUNCE.function().at(0.3f)).isCloseTo(1.549375f, within(1e-6f));
    }

    @ParameterizedTest
    @EnumSource
    void holdsItsEndsBeyondThem(StandardEasing ease) {
        assertThat(ease.function().at(-1)).isCloseTo(0, within(1e-6f));
        assertThat(ease.function().at(2)).isCloseTo(1, within(1e-6f));
    }
}
