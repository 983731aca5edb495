package mote.editor.playback;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineUnavailableException;
import mote.model.asset.Sound;

/** Plays sounds on the system's default device. Without one it stays silent. */
public final class SystemSpeaker implements MarkerSounds.Speaker {
    private static final System.Logger LOG = System.getLogger(SystemSpeaker.class.getName());

    /** Opening a device can take a second. */
    private final Executor thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("mote-sound").factory());

    private final Set<Clip> playing = ConcurrentHashMap.newKeySet();

    @Override
    public void play(Sound sound) {
        thread.execute(() -> start(sound));
    }

    @Override
    public void stopAll() {
        if (!playing.isEmpty()) {
            thread.execute(() -> playing.forEach(this::close));
        }
    }

    private void start(Sound sound) {
        ByteBuffer bytes =
                ByteBuffer.allocate(Short.BYTES * sound.samples().length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(sound.samples());
        try {
            Clip clip = AudioSystem.getClip();
            clip.open(
                    new AudioFormat(sound.rate(), Short.SIZE, sound.channels(), true, false),
                    bytes.array(),
                    0,
                    bytes.capacity());
            playing.add(clip);
            clip.addLineListener(event -> {
                if (event.getType().equals(LineEvent.Type.STOP)) {
                    thread.execute(() -> close(clip));
                }
            });
            clip.start();
        } catch (LineUnavailableException | IllegalArgumentException e) {
            LOG.log(System.Logger.Level.DEBUG, "no device plays the sound: " + e.getMessage());
        }
    }

    private void close(Clip clip) {
        playing.remove(clip);
        clip.close();
    }
}
