package mote.gl.context;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL41C.GL_RENDERER;
import static org.lwjgl.opengl.GL41C.glGetString;

import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.model.project.PostProcessing;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.spi.Rgba;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OffscreenContextTest {
    private static final String PROPERTY = "mote.gl.context";

    @AfterEach
    void clearProperty() {
        System.clearProperty(PROPERTY);
    }

    @Test
    void opensAgainAfterClosing() throws NoContextException {
        OffscreenContext.open().close();
        try (OffscreenContext context = OffscreenContext.open()) {
            assertThat(context.description()).contains(glGetString(GL_RENDERER));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
    void drawsInAHiddenWindowsContext() throws NoContextException {
        System.setProperty(PROPERTY, "glfw");
        try (OffscreenContext context = OffscreenContext.open();
                OffscreenRenderer renderer = new OffscreenRenderer()) {
            FrameSettings frameSettings = new FrameSettings(
                    8, 8, 4, Viewpoint.CONFETTI, PostProcessing.NATURAL, new ViewBackground(Rgba.WHITE, false));
            assertThat(context.description()).endsWith("GLFW");
            assertThat(renderer.renderImage(new ElementList(), frameSettings).channel(4, 4, 0))
                    .isEqualTo(255);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBackendThatFailsIsNamedWithAdvice() {
        System.setProperty(PROPERTY, "cgl");
        assertThatThrownBy(OffscreenContext::open)
                .isInstanceOf(NoContextException.class)
                .hasMessageContainingAll("Tried CGL", "apt install");
    }

    @ParameterizedTest
    @CsvSource({"none, switched off", "vulkan, 'must be egl, glfw, cgl or none'"})
    void thePropertyCanRefuse(String value, String message) {
        System.setProperty(PROPERTY, value);
        assertThatThrownBy(OffscreenContext::open)
                .isInstanceOf(NoContextException.class)
                .hasMessageContaining(message);
    }
}
