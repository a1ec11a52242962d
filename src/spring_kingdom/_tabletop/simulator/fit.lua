-- A save cannot state a custom object's size, so each measures itself once its image is in.
-- A deck also shuffles itself, or every game would draw the same cards.
-- WIDTH is set on the line above.
function onLoad()
  Wait.condition(function()
    if self == nil then return end
    if self.type == "Deck" then self.shuffle() end
    local factor = WIDTH / self.getBoundsNormalized().size.x
    if factor > 0.1 and factor < 10 and math.abs(factor - 1) > 0.002 then
      local scale = self.getScale()
      self.setScale({ scale.x * factor, scale.y, scale.z * factor })
    end
  end, function()
    return self == nil or not (self.spawning or self.loading_custom)
  end)
end
