package mote.draw;

import org.jspecify.annotations.Nullable;

/** One thing for a renderer to do. */
public sealed interface Command permits DrawCall, Command.Load, Command.Release, Command.Clear, Command.Copy {
    /** Creates a resource now, if it does not exist yet, so that its first use does not stall. */
    record Load(Resource resource) implements Command {}

    /** Deletes a resource, if it was ever created. It will not be used again. */
    record Release(Resource resource) implements Command {}

    /** Fills all of a target's colour and, if it has any, sets its depth to 1. */
    record Clear(Resource.Target target, float red, float green, float blue, float alpha) implements Command {}

    /**
     * Copies a rectangle to the same place in another target, bit for bit, as {@code glBlitFramebuffer} does. It copies
     * colour if the destination has that, and otherwise depth.
     *
     * @param from null for the host's framebuffer
     */
    record Copy(Resource.@Nullable Target from, Resource.Target to, Viewport area) implements Command {}
}
