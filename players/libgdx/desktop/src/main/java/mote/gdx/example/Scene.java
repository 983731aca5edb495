package mote.gdx.example;

import com.badlogic.gdx.utils.Disposable;

/** One of the game's two views. */
interface Scene extends Disposable {
    /** Advances and draws. The hue is in degrees. */
    void render(float seconds, float hue);

    /** Fires at what is under a point of the window. */
    void fireAt(int screenX, int screenY);
}
