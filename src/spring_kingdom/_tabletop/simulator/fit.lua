-- A save cannot state a custom object's size, so each measures itself once its image is in.
-- WIDTH is set on the line above.
function onLoad()
  Wait.condition(function()
    if self == nil then return end
    local factor = WIDTH / self.getBoundsNormalized().size.x
    if factor > 0.1 and factor < 10 and math.abs(factor - 1) > 0.002 then
      local scale = self.getScale()
      self.setScale({ scale.x * factor, scale.y, scale.z * factor })
    end
  end, function()
    return self == nil or not (self.spawning or self.loading_custom)
  end)
end
