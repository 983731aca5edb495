package mote.gdx.example;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.math.MathUtils;
import java.util.Random;
import java.util.function.Consumer;

/** Paints the 2D scene's images, so that the example needs no art. */
final class Scenery2D {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    /** The height of the road, in pixels. */
    static final int GROUND = 96;

    private Scenery2D() {}

    static Texture background() {
        return paint(WIDTH, HEIGHT, image -> {
            Random random = new Random(1);
            for (int y = 0; y < HEIGHT; y++) {
                image.setColor(Color.valueOf("070b1e").lerp(Color.valueOf("3a3560"), (float) y / HEIGHT));
                image.drawLine(0, y, WIDTH, y);
            }
            for (int star = 0; star < 160; star++) {
                image.setColor(1, 1, 1, 0.7f * random.nextFloat());
                image.drawPixel(random.nextInt(WIDTH), random.nextInt(HEIGHT));
            }
            paintHills(image, "232545", 250, 55, 0.008f);
            paintHills(image, "171a31", 175, 35, 0.013f);
            paintHills(image, "1d1a22", GROUND + 10, 0, 0);
        });
    }

    static Texture foreground() {
        return paint(WIDTH, HEIGHT, image -> {
            Random random = new Random(2);
            paintHills(image, "06070d", 58, 14, 0.011f);
            for (int x = 0; x < WIDTH; x += 5) {
                image.fillTriangle(
                        x,
                        HEIGHT - 35,
                        x + 6,
                        HEIGHT - 35,
                        x + random.nextInt(-10, 16),
                        HEIGHT - random.nextInt(60, 96));
            }
        });
    }

    static Texture cart() {
        return paint(104, 82, image -> {
            image.setColor(Color.valueOf("7a4f2c"));
            image.fillRectangle(49, 0, 6, 30);
            for (int plank = 0; plank < 3; plank++) {
                image.fillRectangle(3 * plank, 30 + 11 * plank, 104 - 6 * plank, 10);
            }
            for (int x : new int[] {25, 79}) {
                image.setColor(Color.valueOf("9a9aa8"));
                image.fillCircle(x, 67, 14);
                image.setColor(Color.valueOf("2c2420"));
                image.fillCircle(x, 67, 11);
            }
        });
    }

    private static void paintHills(Pixmap image, String color, int height, int swing, float frequency) {
        image.setColor(Color.valueOf(color));
        for (int x = 0; x < WIDTH; x++) {
            float wave = MathUtils.sin(x * frequency + height) + 0.4f * MathUtils.sin(2.7f * x * frequency);
            image.drawLine(x, HEIGHT - height - Math.round(swing * wave), x, HEIGHT);
        }
    }

    private static Texture paint(int width, int height, Consumer<Pixmap> painter) {
        Pixmap image = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        painter.accept(image);
        Texture texture = new Texture(image);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        image.dispose();
        return texture;
    }
}
