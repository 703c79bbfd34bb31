import "./controls.js";
import "./stepper.js";
