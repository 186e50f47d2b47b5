-- Does what a user would, with the default keys, and writes what Neovim showed to $SEEN.
local function wait(holds)
  assert(vim.wait(90000, holds, 50), "waited in vain")
end

local function run()
  local page, seen = vim.api.nvim_get_current_buf(), {}
  wait(function() return #vim.diagnostic.get(page) > 0 and vim.b[page].fruit ~= nil end)
  seen.status = vim.b[page].fruit
  seen.marked = vim.tbl_map(function(mark)
    return vim.api.nvim_buf_get_text(page, mark.lnum, mark.col, mark.end_lnum, mark.end_col, {})[1]
  end, vim.diagnostic.get(page))

  vim.cmd("normal ]d")
  vim.cmd("normal K")
  wait(function() return vim.b[page].lsp_floating_preview ~= nil end)
  local hover = vim.api.nvim_win_get_buf(vim.b[page].lsp_floating_preview)
  seen.hover = table.concat(vim.api.nvim_buf_get_lines(hover, 0, -1, false), "\n")

  vim.ui.select = function(items, options, choose)
    seen.actions = vim.tbl_map(options.format_item, items)
    choose(items[1])
  end
  vim.cmd("normal gra")
  wait(function() return vim.bo[page].modified and #vim.diagnostic.get(page) == 0 end)
  vim.cmd("silent write")
  vim.fn.writefile({ vim.json.encode(seen) }, vim.env.SEEN)
end

vim.schedule(function()
  local ok, fault = pcall(run)
  io.stderr:write(fault or "")
  vim.cmd(ok and "quitall!" or "cquit")
end)
