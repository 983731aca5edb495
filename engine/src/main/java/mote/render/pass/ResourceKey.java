package mote.render.pass;

import mote.draw.Resource;

/** The content of a texture or a mesh. Equal keys share one resource. */
interface ResourceKey {
    Resource describe();
}
