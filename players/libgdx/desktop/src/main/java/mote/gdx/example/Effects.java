package mote.gdx.example;

import com.badlogic.gdx.assets.AssetManager;
import java.util.List;
import mote.gdx.EffectAsset;
import mote.gdx.EffectLoader;
import mote.gdx.EffectPlayer;

/** The game's effects. */
record Effects(EffectAsset torch, EffectAsset campfire, EffectAsset portal, EffectAsset fireball, EffectAsset aura) {
    static Effects load(AssetManager assets) {
        assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));
        for (String name : List.of("torch", "campfire", "portal", "fireball", "aura")) {
            assets.load(name + ".json", EffectAsset.class);
        }
        assets.finishLoading();
        return new Effects(
                assets.get("torch.json"),
                assets.get("campfire.json"),
                assets.get("portal.json"),
                assets.get("fireball.json"),
                assets.get("aura.json"));
    }

    EffectPlayer newPlayer() {
        EffectPlayer player = new EffectPlayer(torch, campfire, portal, fireball, aura);
        player.setHotReload(true);
        return player;
    }
}
