// Follows the grid from frame to frame. It has a worker of its own, so that reading never holds it up.
import { engine, serve } from "./service.js";

/** @type {InstanceType<Engine["Follower"]> | undefined} */
let follower;

/** @param {Frame} frame */
async function follow({ width, height, data }) {
  follower ??= new (await engine("core")).Follower();
  return JSON.parse(follower.follow(width, height, data));
}

serve({ follow }, () => engine("core"));
