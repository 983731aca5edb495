/**
 * The images and models that a project names, found and decoded. They compare by content, so a cache can tell a
 * repainted texture from a reloaded one. The engine decodes no images itself: its host supplies an
 * {@link mote.model.asset.ImageDecoder}.
 */
@NullMarked
package mote.model.asset;

import org.jspecify.annotations.NullMarked;
