import { Color, Group, HemisphereLight, PointLight, Vector3 } from 'three';
import type { AmbientLight, DirectionalLight, Light } from 'three';
import { LIGHT_FLOATS } from '../draw/draw-list.js';
import type { EffectPlayer } from './effect-player.js';

export interface EffectLightsOptions {
  /** How many point lights it has. It never changes, since three.js would compile its materials again. The default is 4. */
  readonly count?: number;
  readonly sun?: DirectionalLight;
  readonly ambient?: AmbientLight | HemisphereLight;
}

/**
 * Shares light between a player and a scene: particles that are lights light its objects, and its sun and ambient light
 * fall on lit particles. Add it to the scene itself, and update it in each frame.
 */
export class EffectLights extends Group {
  readonly #player: EffectPlayer;
  readonly #options: EffectLightsOptions;
  readonly #lights: PointLight[];

  constructor(player: EffectPlayer, options: EffectLightsOptions = {}) {
    super();
    this.#player = player;
    this.#options = options;
    this.#lights = Array.from({ length: options.count ?? 4 }, () => new PointLight(0, 0));
    for (const light of this.#lights) {
      this.add(light);
    }
  }

  /** The scene gets the lights of the player's last draw. */
  update(): void {
    const { lights, system } = this.#player;
    this.#lights.forEach((light, index) => {
      const at = index * LIGHT_FLOATS;
      // three.js divides the light on a surface by π.
      light.intensity = at < lights.length ? Math.PI : 0;
      if (at < lights.length) {
        light.position.fromArray(lights, at);
        light.distance = lights[at + 3];
        light.color.fromArray(lights, at + 4);
      }
    });
    const { sun, ambient } = this.#options;
    if (sun ?? ambient) {
      system.setSceneLight({
        toSun: sun?.getWorldPosition(new Vector3()).sub(sun.target.getWorldPosition(new Vector3())) ?? new Vector3(),
        sun: shownBy(sun, sun?.color),
        sky: shownBy(ambient, ambient?.color),
        ground: shownBy(ambient, ambient instanceof HemisphereLight ? ambient.groundColor : ambient?.color),
      });
    }
  }
}

function shownBy(light: Light | undefined, color: Color | undefined): Color {
  return light?.visible && color ? color.clone().multiplyScalar(light.intensity / Math.PI) : new Color(0);
}
